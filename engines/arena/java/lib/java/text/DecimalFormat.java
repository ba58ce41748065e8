package java.text;

import java.math.*;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes numbers by a pattern such as "#,##0.00": a prefix, the digits, a suffix, and after a semicolon those for negative numbers. */
public class DecimalFormat extends NumberFormat {
    private static final String DIGIT_SIGNS = "#0,.";

    private DecimalFormatSymbols symbols;
    private final String[] affixes = new String[4]; // prefix and suffix, positive and negative, still with their quotes
    private int groupSize, minExponent, multiplier;
    private boolean showsPoint, readsBigDecimal;

    public DecimalFormat() { this("#,##0.###"); }
    public DecimalFormat(String pattern) { this(pattern, new DecimalFormatSymbols()); }

    public DecimalFormat(String pattern, DecimalFormatSymbols symbols) {
        this.symbols = new DecimalFormatSymbols(symbols);
        applyPattern(pattern);
    }

    /** Returns the index of the first of some signs that stands outside quotes, from an index on, or the length. */
    private static int find(String text, String signs, int from) {
        for (boolean quoted = false; from < text.length() && (quoted || signs.indexOf(text.charAt(from)) < 0); from++) {
            quoted ^= text.charAt(from) == '\'';
        }
        return from;
    }

    public void applyPattern(String pattern) {
        int split = find(pattern, ";", 0);
        String digits = cutAffixes(pattern.substring(0, split), 0);
        if (split + 1 < pattern.length()) cutAffixes(pattern.substring(split + 1), 2);
        if (split + 1 >= pattern.length() || affixes[2].equals(affixes[0]) && affixes[3].equals(affixes[1])) {
            affixes[2] = "-" + affixes[0];
            affixes[3] = affixes[1];
        }
        String around = affixes[0] + affixes[1];
        multiplier = find(around, "%", 0) < around.length() ? 100 : find(around, "‰", 0) < around.length() ? 1000 : 1;
        readDigits(digits, pattern);
        if (pattern.isEmpty()) maxFraction = Integer.MAX_VALUE;
    }

    /** Stores the prefix and the suffix from an index of affixes on, and returns the digits. As in Java, those among the suffix count too. */
    private String cutAffixes(String part, int index) {
        int start = find(part, DIGIT_SIGNS, 0);
        String digits = "", suffix = "";
        for (int i = start, next; i < part.length(); i = next) {
            boolean isDigit = DIGIT_SIGNS.indexOf(part.charAt(i)) >= 0 || part.charAt(i) == 'E' && suffix.isEmpty();
            next = isDigit ? i + 1 : find(part, DIGIT_SIGNS, i);
            if (isDigit) digits += part.charAt(i);
            else suffix += part.substring(i, next);
        }
        affixes[index] = part.substring(0, start);
        affixes[index + 1] = suffix;
        return digits;
    }

    private void readDigits(String digits, String pattern) {
        int e = find(digits, "E", 0), point = Math.min(find(digits, ".", 0), e), comma = digits.lastIndexOf(',');
        String whole = digits.substring(0, point).replace(",", ""), fraction = digits.substring(Math.min(point + 1, e), e);
        String fault = fraction.contains(".") ? "Multiple decimal separators in"
                : (whole + fraction).contains("0#") && !(whole + fraction).matches("#*0*#*") ? "Unexpected '0' in"
                : e == digits.length() - 1 && e >= 0 ? "Malformed exponential"
                : whole.contains("0#") || fraction.contains("#0") || comma >= point - 1 && comma >= 0 ? "Malformed" : null;
        if (fault != null) throw new IllegalArgumentException(fault + " pattern \"" + pattern + '"');
        minWhole = whole.replace("#", "").length();
        minFraction = fraction.replace("#", "").length();
        maxFraction = fraction.length();
        if (point < e && minWhole + minFraction == 0) {
            // In a pattern without a 0, the digit beside the point counts as one: ".##" is ".0#".
            if (whole.isEmpty()) minFraction = Math.min(1, maxFraction);
            else minWhole = 1;
        }
        minExponent = Math.max(digits.length() - e - 1, 0);
        maxWhole = minExponent > 0 ? whole.length() : Integer.MAX_VALUE;
        groups = comma >= 0;
        groupSize = groups ? point - comma - 1 : 0;
        showsPoint = point < e && (whole.isEmpty() || fraction.isEmpty());
    }

    private String affix(int index) {
        String written = affixes[index];
        StringBuilder text = new StringBuilder();
        boolean quoted = false;
        for (int i = 0; i < written.length(); i++) {
            char c = written.charAt(i);
            if (written.startsWith("''", i)) text.append(written.charAt(i++));
            else if (c == '\'') quoted = !quoted;
            else text.append(quoted ? "" + c : c == '¤' ? symbols.currency : "" + (c == '-' ? symbols.minus : c));
        }
        return text.toString();
    }

    private String between(boolean negative, String digits) { return affix(negative ? 2 : 0) + digits + affix(negative ? 3 : 1); }

    public String format(long x) { return format(BigDecimal.valueOf(x)); }

    /** A double shows no more digits than identify it, but where it is rounded, its exact value decides: 0.15 is below the half. */
    public String format(double x) {
        x *= multiplier;
        if (x != x) return "NaN";
        boolean negative = Double.doubleToLongBits(x) < 0;
        return between(negative, Double.isInfinite(x) ? "∞" : digits(BigDecimal.valueOf(x), new BigDecimal(x)));
    }

    public String format(Object x) {
        if (x instanceof Long || x instanceof AtomicLong) return format(((Number) x).longValue());
        if (x instanceof BigInteger whole) return format(new BigDecimal(whole));
        if (x instanceof BigDecimal number) {
            number = number.multiply(BigDecimal.valueOf(multiplier));
            return between(number.signum() < 0, digits(number, number));
        }
        if (x instanceof Number number) return format(number.doubleValue());
        throw new IllegalArgumentException("Cannot format given Object as a Number");
    }

    private String digits(BigDecimal shown, BigDecimal exact) {
        shown = shown.stripTrailingZeros();
        if (minExponent == 0) return plain(shown.scale() <= maxFraction ? shown : exact.setScale(maxFraction, rounding), minWhole, minFraction);
        int precision = Math.max(maxWhole + maxFraction, 1);
        if (shown.precision() > precision) shown = exact.round(new MathContext(precision, rounding));
        int exponent = shown.precision() - shown.scale() - 1;
        boolean inSteps = maxWhole > 1 && maxWhole > minWhole; // as in "##0.#E0", where the exponent is a multiple of three
        exponent = shown.signum() == 0 ? 0 : inSteps ? exponent - Math.floorMod(exponent, maxWhole) : exponent + 1 - minWhole;
        shown = shown.scaleByPowerOfTen(-exponent);
        int leastFraction = inSteps ? minWhole + minFraction - shown.toBigInteger().abs().toString().length() : minFraction;
        return plain(shown, inSteps ? 1 : minWhole, leastFraction) + (exponent < 0 ? "E" + symbols.minus : "E")
                + padded("" + Math.abs(exponent), minExponent);
    }

    private static String padded(String digits, int least) { return "0".repeat(Math.max(least - digits.length(), 0)) + digits; }

    private String plain(BigDecimal number, int leastWhole, int leastFraction) {
        String text = number.abs().stripTrailingZeros().toPlainString();
        int point = find(text, ".", 0);
        String whole = padded(text.startsWith("0") ? "" : text.substring(0, point), leastWhole);
        String fraction = text.substring(Math.min(point + 1, text.length()));
        fraction += "0".repeat(Math.max(leastFraction - fraction.length(), 0));
        StringBuilder out = new StringBuilder(whole.substring(Math.max(whole.length() - maxWhole, 0)));
        if (groups && groupSize > 0 && minExponent == 0) {
            for (int i = out.length() - groupSize; i > 0; i -= groupSize) out.insert(i, symbols.group);
        }
        if (out.length() + fraction.length() == 0) out.append('0');
        if (showsPoint || !fraction.isEmpty()) out.append(symbols.point);
        return out.append(fraction).toString();
    }

    /** Reads the number that a text begins with, as a Long if it is whole and fits. */
    public Number parse(String text) throws ParseException {
        String digits = "[\\d" + (groups ? "\\" + symbols.group : "") + "]*", fraction = readsOnlyWhole ? "" : "(?:\\" + symbols.point + "\\d*)?";
        for (int index = 2; index >= 0; index -= 2) {
            Matcher found = Pattern.compile(Pattern.quote(affix(index)) + "(" + digits + fraction
                    + ")(E-?\\d+)?" + Pattern.quote(affix(index + 1))).matcher(text);
            if (!found.lookingAt() || !found.group(1).matches(".*\\d.*")) continue;
            String plain = found.group(1).replace("" + symbols.group, "").replace(symbols.point, '.') + Objects.toString(found.group(2), "");
            BigDecimal number = new BigDecimal((index > 0 ? "-" : "") + plain).divide(BigDecimal.valueOf(multiplier), MathContext.UNLIMITED);
            if (readsBigDecimal) return number;
            if (number.stripTrailingZeros().scale() <= 0 && number.toBigInteger().bitLength() < 64) return number.longValue();
            return number.doubleValue();
        }
        throw new ParseException("Unparseable number: \"" + text + '"', 0);
    }

    public DecimalFormatSymbols getDecimalFormatSymbols() { return new DecimalFormatSymbols(symbols); }
    public void setDecimalFormatSymbols(DecimalFormatSymbols symbols) { this.symbols = new DecimalFormatSymbols(symbols); }
    public int getGroupingSize() { return groupSize; }
    public void setGroupingSize(int size) { groupSize = size; }
    public int getMultiplier() { return multiplier; }
    public void setMultiplier(int factor) { multiplier = factor; }
    public void setDecimalSeparatorAlwaysShown(boolean always) { showsPoint = always; }
    public void setParseBigDecimal(boolean exactly) { readsBigDecimal = exactly; }
    public void setPositivePrefix(String text) { affixes[0] = quoted(text); }
    public void setPositiveSuffix(String text) { affixes[1] = quoted(text); }
    public void setNegativePrefix(String text) { affixes[2] = quoted(text); }
    public void setNegativeSuffix(String text) { affixes[3] = quoted(text); }

    private static String quoted(String text) { return text.isEmpty() ? "" : "'" + text.replace("'", "''") + "'"; }
}
