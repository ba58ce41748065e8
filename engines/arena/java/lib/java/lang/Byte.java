package java.lang;

/** A byte as an object. */
public final class Byte extends Number implements Comparable<Byte> {
    public static final byte MIN_VALUE = -128, MAX_VALUE = 127;
    public static final int SIZE = 8, BYTES = 1;

    private final byte value;

    public Byte(byte value) { this.value = value; }

    public static native Byte valueOf(byte value);
    public static Byte valueOf(String text) { return valueOf(parseByte(text)); }
    public static byte parseByte(String text) { return parseByte(text, 10); }
    public static byte parseByte(String text, int radix) { return (byte) Long.parseWithin(text, radix, MAX_VALUE); }

    public byte byteValue() { return value; }
    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) { return other instanceof Byte && ((Byte) other).value == value; }
    public int hashCode() { return value; }
    public int compareTo(Byte other) { return value - other.value; }
    public String toString() { return "" + value; }

    public static String toString(byte x) { return "" + x; }
    public static int hashCode(byte x) { return x; }
    public static int compare(byte a, byte b) { return a - b; }
    public static int toUnsignedInt(byte x) { return x & 0xff; }
}
