package java.lang;

/** An int as an object. */
public final class Integer extends Number implements Comparable<Integer> {
    public static final int MIN_VALUE = 0x80000000, MAX_VALUE = 0x7fffffff, SIZE = 32, BYTES = 4;

    private final int value;

    public Integer(int value) { this.value = value; }
    public Integer(String text) { value = parseInt(text); }

    public static native Integer valueOf(int value);
    public static Integer valueOf(String text) { return valueOf(parseInt(text)); }
    public static Integer valueOf(String text, int radix) { return valueOf(parseInt(text, radix)); }
    public static int parseInt(String text) { return parseInt(text, 10); }
    public static native int parseInt(String text, int radix);
    public static int parseUnsignedInt(String text) { return parseUnsignedInt(text, 10); }
    public static Integer decode(String text) { return valueOf(Long.withoutPrefix(text), Long.radixOf(text)); }

    public static int parseUnsignedInt(String text, int radix) {
        long x = Long.parseLong(text, radix);
        if (text.startsWith("-")) throw new NumberFormatException("Illegal leading minus sign on unsigned string " + text + ".");
        if (x >>> 32 != 0) throw new NumberFormatException("String value " + text + " exceeds range of unsigned int.");
        return (int) x;
    }

    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) { return other instanceof Integer && ((Integer) other).value == value; }
    public int hashCode() { return value; }
    public int compareTo(Integer other) { return value < other.value ? -1 : value == other.value ? 0 : 1; }
    public String toString() { return "" + value; }

    public static String toString(int x) { return "" + x; }
    public static String toString(int x, int radix) { return Long.toString(x, radix); }
    public static String toBinaryString(int x) { return Long.toString(x & 0xffffffffL, 2); }
    public static String toOctalString(int x) { return Long.toString(x & 0xffffffffL, 8); }
    public static String toHexString(int x) { return Long.toString(x & 0xffffffffL, 16); }
    public static String toUnsignedString(int x) { return "" + (x & 0xffffffffL); }
    public static String toUnsignedString(int x, int radix) { return Long.toString(x & 0xffffffffL, radix); }
    public static long toUnsignedLong(int x) { return x & 0xffffffffL; }
    public static int divideUnsigned(int a, int b) { return (int) (toUnsignedLong(a) / toUnsignedLong(b)); }
    public static int remainderUnsigned(int a, int b) { return (int) (toUnsignedLong(a) % toUnsignedLong(b)); }
    public static int compareUnsigned(int a, int b) { return compare(a ^ MIN_VALUE, b ^ MIN_VALUE); }

    public static int hashCode(int x) { return x; }
    public static int compare(int a, int b) { return a < b ? -1 : a == b ? 0 : 1; }
    public static int signum(int x) { return compare(x, 0); }
    public static int sum(int a, int b) { return a + b; }
    public static int max(int a, int b) { return a > b ? a : b; }
    public static int min(int a, int b) { return a < b ? a : b; }

    public static int bitCount(int x) { return Long.bitCount(x & 0xffffffffL); }
    public static int numberOfLeadingZeros(int x) { return Long.numberOfLeadingZeros(x & 0xffffffffL) - 32; }
    public static int numberOfTrailingZeros(int x) { return Long.numberOfTrailingZeros(x | 1L << 32); }
    public static int highestOneBit(int x) { return (int) Long.highestOneBit(x & 0xffffffffL); }
    public static int lowestOneBit(int x) { return x & -x; }
    public static int rotateLeft(int x, int distance) { return x << distance | x >>> -distance; }
    public static int rotateRight(int x, int distance) { return rotateLeft(x, -distance); }
    public static int reverse(int x) { return (int) (Long.reverse(x) >>> 32); }
    public static int reverseBytes(int x) { return (int) (Long.reverseBytes(x) >>> 32); }
}
