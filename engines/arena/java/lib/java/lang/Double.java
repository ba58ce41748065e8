package java.lang;

/** A double as an object. */
public final class Double extends Number implements Comparable<Double> {
    public static final double POSITIVE_INFINITY = 1.0 / 0, NEGATIVE_INFINITY = -1.0 / 0, NaN = 0.0 / 0;
    public static final double MAX_VALUE = 1.7976931348623157e308, MIN_VALUE = 4.9e-324, MIN_NORMAL = 0x1p-1022;
    public static final int MAX_EXPONENT = 1023, MIN_EXPONENT = -1022, SIZE = 64, BYTES = 8;

    private final double value;

    public Double(double value) { this.value = value; }
    public Double(String text) { value = parseDouble(text); }

    public static Double valueOf(double value) { return new Double(value); }
    public static Double valueOf(String text) { return new Double(text); }
    public static native double parseDouble(String text);
    public static native long doubleToLongBits(double x);
    public static native double longBitsToDouble(long bits);
    /** Processors differ in the bits of a NaN, so they are never shown. */
    public static long doubleToRawLongBits(double x) { return doubleToLongBits(x); }

    public int intValue() { return (int) value; }
    public long longValue() { return (long) value; }
    public float floatValue() { return (float) value; }
    public double doubleValue() { return value; }
    public boolean isNaN() { return value != value; }
    public boolean isInfinite() { return isInfinite(value); }
    public boolean equals(Object other) { return other instanceof Double && compare(value, ((Double) other).value) == 0; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Double other) { return compare(value, other.value); }
    public String toString() { return String.valueOf(value); }

    public static String toString(double x) { return String.valueOf(x); }
    public static int hashCode(double x) { return Long.hashCode(doubleToLongBits(x)); }
    public static boolean isNaN(double x) { return x != x; }
    public static boolean isInfinite(double x) { return x > MAX_VALUE || x < -MAX_VALUE; }
    public static boolean isFinite(double x) { return x - x == 0; }
    public static int compare(double a, double b) { return a < b ? -1 : a > b ? 1 : Long.compare(doubleToLongBits(a), doubleToLongBits(b)); }
    public static double sum(double a, double b) { return a + b; }
    public static double max(double a, double b) { return Math.max(a, b); }
    public static double min(double a, double b) { return Math.min(a, b); }
}
