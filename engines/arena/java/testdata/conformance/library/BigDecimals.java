import java.math.*;
import java.util.*;
import java.util.concurrent.Callable;

/** BigDecimal on random numbers: values, scales and texts. */
public class BigDecimals {
    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

    static void attempt(Callable<?> call) {
        try {
            System.out.println(call.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        Random r = new Random(9);
        for (int i = 0; i < 70; i++) {
            BigDecimal a = BigDecimal.valueOf((r.nextInt(4000) - 2000) * (long) Math.pow(10, r.nextInt(3)) / (i % 9 == 0 ? 9999999 : 1), r.nextInt(12) - 3);
            BigDecimal b = BigDecimal.valueOf(new int[] {1, -2, 3, 40, 125, 7, -999}[r.nextInt(7)], r.nextInt(5) - 1);
            RoundingMode mode = RoundingMode.values()[i % 7];
            MathContext context = new MathContext(1 + r.nextInt(8), mode);
            show(a, b, context, a.add(b), a.subtract(b), a.multiply(b), a.divide(b, 2, mode), a.divide(b, context), a.divideAndRemainder(b), a.compareTo(b));
            show(a.setScale(1, mode), a.round(context), a.stripTrailingZeros(), a.toPlainString(), a.precision(), a.movePointLeft(2), a.movePointRight(3), a.hashCode());
            show(a.abs().sqrt(context), b.pow(3), b.pow(-2, context), a.intValue(), a.doubleValue(), new BigDecimal(a.toString()).equals(a), b.movePointLeft(i % 9 + 5).toEngineeringString());
            attempt(() -> a.divide(b));
        }
        show(new BigDecimal(0.1), BigDecimal.valueOf(0.1), new BigDecimal(-2.5e10), BigDecimal.valueOf(1e10), new BigDecimal("2.0").equals(new BigDecimal("2.00")));
        show(BigDecimal.TWO.sqrt(MathContext.DECIMAL128), new BigDecimal("6.25").sqrt(MathContext.DECIMAL32), new BigDecimal("-.5e-3"), new BigDecimal("2.675").setScale(2, BigDecimal.ROUND_HALF_UP));
        System.out.printf("%.2f %,12.1f %f %.3e%n", new BigDecimal("2.675"), new BigDecimal("-1234567.25"), BigDecimal.TEN, new BigDecimal("12345.678"));
        for (String text : new String[] {"1,5", "1.2.3", ".", "1e2"}) attempt(() -> new BigDecimal(text));
        attempt(() -> BigDecimal.ONE.divide(BigDecimal.ZERO));
        attempt(() -> BigDecimal.ONE.divide(BigDecimal.ZERO, 2, RoundingMode.UP));
        attempt(() -> new BigDecimal("1.25").setScale(1));
        attempt(() -> new BigDecimal("1.5").intValueExact());
    }
}
