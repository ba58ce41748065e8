package java.text;

import java.io.Serializable;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Objects;

/** Writes and reads numbers. */
public abstract class NumberFormat implements Serializable {
    int minWhole = 1, maxWhole = Integer.MAX_VALUE, minFraction, maxFraction = 3;
    boolean groups = true, readsOnlyWhole;
    RoundingMode rounding = RoundingMode.HALF_EVEN;

    NumberFormat() {}

    public static NumberFormat getInstance() { return getInstance(Locale.getDefault()); }
    public static NumberFormat getNumberInstance() { return getInstance(); }
    public static NumberFormat getIntegerInstance() { return getIntegerInstance(Locale.getDefault()); }
    public static NumberFormat getPercentInstance() { return getPercentInstance(Locale.getDefault()); }
    public static NumberFormat getCurrencyInstance() { return getCurrencyInstance(Locale.getDefault()); }
    public static NumberFormat getInstance(Locale locale) { return of(locale, "#,##0.###", "#,##0.###"); }
    public static NumberFormat getNumberInstance(Locale locale) { return getInstance(locale); }
    public static NumberFormat getPercentInstance(Locale locale) { return of(locale, "#,##0%", "#,##0\u00a0%"); }
    public static NumberFormat getCurrencyInstance(Locale locale) { return of(locale, "¤#,##0.00", "#,##0.00\u00a0¤"); }

    public static NumberFormat getIntegerInstance(Locale locale) {
        NumberFormat format = of(locale, "#,##0", "#,##0");
        format.readsOnlyWhole = true;
        return format;
    }

    private static NumberFormat of(Locale locale, String english, String german) {
        DecimalFormatSymbols symbols = new DecimalFormatSymbols(locale);
        return new DecimalFormat(symbols.german ? german : english, symbols);
    }

    public abstract String format(double x);
    public abstract String format(long x);
    public abstract String format(Object x);
    public abstract Number parse(String text) throws ParseException;

    public int getMinimumIntegerDigits() { return minWhole; }
    public int getMaximumIntegerDigits() { return maxWhole; }
    public int getMinimumFractionDigits() { return minFraction; }
    public int getMaximumFractionDigits() { return maxFraction; }
    public boolean isGroupingUsed() { return groups; }
    public RoundingMode getRoundingMode() { return rounding; }

    public void setMinimumIntegerDigits(int count) { maxWhole = Math.max(maxWhole, minWhole = Math.max(count, 0)); }
    public void setMaximumIntegerDigits(int count) { minWhole = Math.min(minWhole, maxWhole = Math.max(count, 0)); }
    public void setMinimumFractionDigits(int count) { maxFraction = Math.max(maxFraction, minFraction = Math.max(count, 0)); }
    public void setMaximumFractionDigits(int count) { minFraction = Math.min(minFraction, maxFraction = Math.max(count, 0)); }
    public void setGroupingUsed(boolean used) { groups = used; }
    public void setParseIntegerOnly(boolean only) { readsOnlyWhole = only; }
    public void setRoundingMode(RoundingMode mode) { rounding = Objects.requireNonNull(mode); }
}
