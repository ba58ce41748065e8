/** The digits of doubles and floats. */
public class PrintedNumbers {
    public static void main(String[] args) {
        double[] doubles = {1, 100, 1e7, 9999999.999, 1e-3, 9.99e-4, 0.1 + 0.2, 1.0 / 3, 1e21, 1.5e-10, 12345678.125, Double.MAX_VALUE, Double.MIN_VALUE, -0.0};
        for (double x : doubles) show(x, (float) x, Double.toString(-x));
        show(Float.MAX_VALUE, Float.MIN_VALUE, 1.1f * 1.1f, (double) 1.1f, Float.NaN, Long.MIN_VALUE, 16777216f);
        System.out.print(1.5f);
        System.out.print('c');
        System.out.print(2L);
        System.out.print((String) null);
        System.out.print(new char[] {'o', 'k'});
        System.out.println((Object) null);
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
