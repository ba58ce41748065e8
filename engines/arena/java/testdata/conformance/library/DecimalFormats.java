import java.math.*;
import java.text.*;
import java.util.*;
import java.util.concurrent.Callable;

/** Numbers by patterns, in both languages. */
public class DecimalFormats {
    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

    static void attempt(Callable<?> call) {
        try {
            System.out.println(call.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        double[] values = {0, -0.0, 0.5, 1.5, 2.5, 0.15, 0.125, -0.004, 1.005, 1234.565, 99.96, -1234567.891, 1e20, 0.000123456, Double.NaN, -1 / 0.0};
        for (String pattern : new String[] {"0", "#", "0.00", "#.##", "#.00", ".##", "#,##0.00", "000.0#", "#,####", "0.0%", "0.00 €", "'#'0;(0)", "+0.0;-0.0",
                "0.###E0", "00.0E00", "##0.##E0", "#.", "¤0.00", "0 'o''clock'", "###,###.###"}) {
            DecimalFormat format = new DecimalFormat(pattern);
            StringJoiner line = new StringJoiner(" | ", pattern + ": ", "");
            for (double x : values) line.add(format.format(x));
            System.out.println(line.add(format.format(Long.MIN_VALUE)).add(format.format(new BigDecimal("2.665"))).add(format.format((Object) 7)).add(format.format(1.1f)));
        }
        for (Locale locale : new Locale[] {Locale.US, Locale.GERMANY, Locale.UK}) {
            show(NumberFormat.getInstance(locale).format(-1234.5678), NumberFormat.getCurrencyInstance(locale).format(-1234.5),
                    NumberFormat.getPercentInstance(locale).format(0.256), NumberFormat.getIntegerInstance(locale).format(2.5));
            for (String text : new String[] {"1.234,5", "-12 Grad", "1,5", "x"}) attempt(() -> NumberFormat.getInstance(locale).parse(text));
        }
        DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance(Locale.GERMAN);
        symbols.setGroupingSeparator('\'');
        DecimalFormat own = new DecimalFormat("#,##0.0", symbols);
        own.setRoundingMode(RoundingMode.CEILING);
        show(own.format(1234.51), own.format(0.1), own.format(-0.19));
        own.setMinimumFractionDigits(3);
        own.setGroupingUsed(false);
        own.setMaximumIntegerDigits(2);
        show(own.format(1234.5), own.getMaximumFractionDigits(), new DecimalFormat().format(1234.56789));
        for (String pattern : new String[] {"0.0.0", "0#", "#.#0", "0,"}) attempt(() -> new DecimalFormat(pattern).format(1));
        attempt(() -> own.format("text"));
    }
}
