/** Rounding, signs and extremes. */
public class MathRounding {
    public static void main(String[] args) {
        for (double x : new double[] {0.5, -0.5, 1.5, 2.5, -2.6, 0.49999999999999994, -0.0, 4503599627370497.0, 1e30, Double.NaN, -1 / 0.0}) {
            show(Math.round(x), Math.round((float) x), Math.rint(x), Math.floor(x), Math.ceil(x), Math.abs(x), Math.signum(x),
                Math.max(x, 0), Math.min(x, 0), Math.min(0, x), Math.copySign(2, x), Float.floatToIntBits(Math.nextUp((float) x)));
        }
        show(Math.abs(Long.MIN_VALUE), Math.max(1, 2L), Math.min(1.5f, 2), Math.ulp(1.0), Math.ulp(1f), Math.ulp(1 / 0.0), Math.IEEEremainder(7, 2), Math.nextDown(0.0));
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
