package java.lang;

/** A long as an object. */
public final class Long extends Number implements Comparable<Long> {
    public static final long MIN_VALUE = 0x8000000000000000L, MAX_VALUE = 0x7fffffffffffffffL;
    public static final int SIZE = 64, BYTES = 8;

    private final long value;

    public Long(long value) { this.value = value; }
    public Long(String text) { value = parseLong(text); }

    public static native Long valueOf(long value);
    public static Long valueOf(String text) { return valueOf(parseLong(text)); }
    public static Long valueOf(String text, int radix) { return valueOf(parseLong(text, radix)); }
    public static long parseLong(String text) { return parseLong(text, 10); }
    public static native long parseLong(String text, int radix);
    public static Long decode(String text) { return valueOf(withoutPrefix(text), radixOf(text)); }

    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) { return other instanceof Long && ((Long) other).value == value; }
    public int hashCode() { return (int) (value ^ value >>> 32); }
    public int compareTo(Long other) { return compare(value, other.value); }
    public String toString() { return "" + value; }

    public static String toString(long x) { return "" + x; }
    public static native String toString(long x, int radix);
    public static native String toUnsignedString(long x, int radix);
    public static String toUnsignedString(long x) { return toUnsignedString(x, 10); }
    public static String toBinaryString(long x) { return toUnsignedString(x, 2); }
    public static String toOctalString(long x) { return toUnsignedString(x, 8); }
    public static String toHexString(long x) { return toUnsignedString(x, 16); }
    public static int compareUnsigned(long a, long b) { return compare(a ^ MIN_VALUE, b ^ MIN_VALUE); }
    public static long remainderUnsigned(long a, long b) { return a - divideUnsigned(a, b) * b; }

    public static long divideUnsigned(long a, long b) {
        long quotient = b < 0 ? 0 : (a >>> 1) / b << 1; // at most one too small
        return compareUnsigned(a - quotient * b, b) >= 0 ? quotient + 1 : quotient;
    }

    public static int hashCode(long x) { return (int) (x ^ x >>> 32); }
    public static int compare(long a, long b) { return a < b ? -1 : a == b ? 0 : 1; }
    public static int signum(long x) { return compare(x, 0); }
    public static long sum(long a, long b) { return a + b; }
    public static long max(long a, long b) { return a > b ? a : b; }
    public static long min(long a, long b) { return a < b ? a : b; }

    public static native int bitCount(long x);
    public static native int numberOfLeadingZeros(long x);
    public static native int numberOfTrailingZeros(long x);
    public static native long reverse(long x);
    public static native long reverseBytes(long x);
    public static long highestOneBit(long x) { return x == 0 ? 0 : 1L << 63 - numberOfLeadingZeros(x); }
    public static long lowestOneBit(long x) { return x & -x; }
    public static long rotateLeft(long x, int distance) { return x << distance | x >>> -distance; }
    public static long rotateRight(long x, int distance) { return rotateLeft(x, -distance); }

    /** Parses the text of a byte or a short. */
    static int parseWithin(String text, int radix, int max) {
        int x = Integer.parseInt(text, radix);
        if (x < -max - 1 || x > max) throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
        return x;
    }

    // The two halves of a text such as "-0x1f", "#ff" or "017".
    static int radixOf(String text) { return text.matches("[-+]?(0[xX]|#).*") ? 16 : text.matches("[-+]?0.+") ? 8 : 10; }
    static String withoutPrefix(String text) { return text.replaceFirst("^([-+]?)(0[xX]|#|0(?=.))(?![-+])", "$1"); }
}
