/** Rounding and flags of %f, %e and %g. */
public class FormatFractions {
    public static void main(String[] args) {
        double[] numbers = {0, -0.0, 0.5, 1.005, 2.5, 0.045, 0.0004, 9.9999999, -1234567.891, 1e20, 1.5e-7, 99999.95, Double.NaN, -1 / 0.0};
        for (double x : numbers) {
            System.out.printf("%f|%<.0f|%<.2f|%<10.1f|%<-9.3f|%<+08.2f|%<,.2f|%<(.1f|%<#.0f|%<e|%<.0E|%<g|%<.3g%n", x);
        }
        System.out.printf("%.10f %.1f %.20f %s%n", 0.1f, 0.25f, 0.1, 0.1f);
    }
}
