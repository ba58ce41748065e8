/** Powers, roots and logarithms to the last digit. */
public class MathPowers {
    public static void main(String[] args) {
        double[] special = {0, -0.0, 1, -1, 2, -2, 0.5, 3, 1 / 0.0, -1 / 0.0, Double.NaN};
        for (double x : special) {
            for (double y : special) System.out.print(Math.pow(x, y) + " ");
            show(Math.sqrt(x), Math.log(x), Math.log10(x), Math.hypot(x, 4));
        }
        for (int n = -5; n <= 15; n += 2) show(Math.pow(10, n), Math.log10(Math.pow(10, n)), Math.pow(1.05, n), Math.exp(n / 2.0), Math.log(n + 6));
        show(Math.log(8) / Math.log(2), Math.log(Math.E), Math.cbrt(27), Math.cbrt(-0.125), Math.pow(27, 1.0 / 3), Math.pow(2, -1074), Math.pow(2, 1024), Math.exp(-800));
        show(Math.expm1(1e-10), Math.log1p(1e-10), Math.sinh(1), Math.cosh(0), Math.tanh(100), Math.hypot(3e200, 4e200));
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
