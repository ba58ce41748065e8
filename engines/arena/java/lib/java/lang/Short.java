package java.lang;

/** A short as an object. */
public final class Short extends Number implements Comparable<Short> {
    public static final short MIN_VALUE = -32768, MAX_VALUE = 32767;
    public static final int SIZE = 16, BYTES = 2;

    private final short value;

    public Short(short value) { this.value = value; }

    public static native Short valueOf(short value);
    public static Short valueOf(String text) { return valueOf(parseShort(text)); }
    public static short parseShort(String text) { return parseShort(text, 10); }
    public static short parseShort(String text, int radix) { return (short) Long.parseWithin(text, radix, MAX_VALUE); }

    public short shortValue() { return value; }
    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) { return other instanceof Short && ((Short) other).value == value; }
    public int hashCode() { return value; }
    public int compareTo(Short other) { return value - other.value; }
    public String toString() { return "" + value; }

    public static String toString(short x) { return "" + x; }
    public static int hashCode(short x) { return x; }
    public static int compare(short a, short b) { return a - b; }
    public static int toUnsignedInt(short x) { return x & 0xffff; }
}
