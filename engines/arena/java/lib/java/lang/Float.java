package java.lang;

/** A float as an object. */
public final class Float extends Number implements Comparable<Float> {
    public static final float POSITIVE_INFINITY = 1f / 0, NEGATIVE_INFINITY = -1f / 0, NaN = 0f / 0;
    public static final float MAX_VALUE = 3.4028235e38f, MIN_VALUE = 1.4e-45f, MIN_NORMAL = 0x1p-126f;
    public static final int MAX_EXPONENT = 127, MIN_EXPONENT = -126, SIZE = 32, BYTES = 4;

    private final float value;

    public Float(float value) { this.value = value; }
    public Float(double value) { this.value = (float) value; }
    public Float(String text) { value = parseFloat(text); }

    public static Float valueOf(float value) { return new Float(value); }
    public static Float valueOf(String text) { return new Float(text); }
    public static native float parseFloat(String text);
    public static native int floatToIntBits(float x);
    public static native float intBitsToFloat(int bits);
    public static int floatToRawIntBits(float x) { return floatToIntBits(x); }

    public int intValue() { return (int) value; }
    public long longValue() { return (long) value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public boolean isNaN() { return value != value; }
    public boolean isInfinite() { return Double.isInfinite(value); }
    public boolean equals(Object other) { return other instanceof Float && compare(value, ((Float) other).value) == 0; }
    public int hashCode() { return floatToIntBits(value); }
    public int compareTo(Float other) { return compare(value, other.value); }
    public String toString() { return String.valueOf(value); }

    public static String toString(float x) { return String.valueOf(x); }
    public static int hashCode(float x) { return floatToIntBits(x); }
    public static boolean isNaN(float x) { return x != x; }
    public static boolean isInfinite(float x) { return Double.isInfinite(x); }
    public static boolean isFinite(float x) { return x - x == 0; }
    public static int compare(float a, float b) { return Double.compare(a, b); }
    public static float sum(float a, float b) { return a + b; }
    public static float max(float a, float b) { return Math.max(a, b); }
    public static float min(float a, float b) { return Math.min(a, b); }
}
