package java.lang;

import java.io.Serializable;

/** A char as an object, and the kinds of characters. */
public final class Character implements Serializable, Comparable<Character> {
    public static final char MIN_VALUE = 0, MAX_VALUE = 0xffff;
    public static final int MIN_RADIX = 2, MAX_RADIX = 36, MIN_CODE_POINT = 0, MAX_CODE_POINT = 0x10ffff, SIZE = 16, BYTES = 2;

    private final char value;

    public Character(char value) { this.value = value; }

    public static native Character valueOf(char value);

    public char charValue() { return value; }
    public boolean equals(Object other) { return other instanceof Character && ((Character) other).value == value; }
    public int hashCode() { return value; }
    public int compareTo(Character other) { return value - other.value; }
    public String toString() { return "" + value; }

    public static String toString(char c) { return "" + c; }
    public static String toString(int codePoint) { return String.valueOf(toChars(codePoint)); }
    public static int hashCode(char c) { return c; }
    public static int compare(char a, char b) { return a - b; }

    public static native boolean isDigit(char c);
    public static native boolean isDigit(int codePoint);
    public static native boolean isLetter(char c);
    public static native boolean isLetter(int codePoint);
    public static native boolean isLetterOrDigit(char c);
    public static native boolean isLetterOrDigit(int codePoint);
    public static native boolean isAlphabetic(int codePoint);
    public static native boolean isUpperCase(char c);
    public static native boolean isUpperCase(int codePoint);
    public static native boolean isLowerCase(char c);
    public static native boolean isLowerCase(int codePoint);
    public static native boolean isWhitespace(char c);
    public static native boolean isWhitespace(int codePoint);
    public static native boolean isSpaceChar(char c);
    public static native boolean isSpaceChar(int codePoint);
    public static native char toUpperCase(char c);
    public static native int toUpperCase(int codePoint);
    public static native char toLowerCase(char c);
    public static native int toLowerCase(int codePoint);
    public static native int digit(char c, int radix);
    public static native int digit(int codePoint, int radix);

    public static int getNumericValue(char c) { return digit(c, MAX_RADIX); }
    public static int getNumericValue(int codePoint) { return digit(codePoint, MAX_RADIX); }
    public static boolean isISOControl(char c) { return c < 0x20 || c >= 0x7f && c <= 0x9f; }

    public static char forDigit(int digit, int radix) {
        if (digit < 0 || digit >= radix || radix < MIN_RADIX || radix > MAX_RADIX) return 0;
        return (char) (digit < 10 ? '0' + digit : 'a' + digit - 10);
    }

    public static boolean isValidCodePoint(int codePoint) { return codePoint >= 0 && codePoint <= MAX_CODE_POINT; }
    public static boolean isSurrogate(char c) { return (c & 0xf800) == 0xd800; }
    public static boolean isHighSurrogate(char c) { return (c & 0xfc00) == 0xd800; }
    public static boolean isLowSurrogate(char c) { return (c & 0xfc00) == 0xdc00; }
    public static boolean isSurrogatePair(char high, char low) { return isHighSurrogate(high) && isLowSurrogate(low); }
    public static int charCount(int codePoint) { return codePoint > 0xffff ? 2 : 1; }
    public static int toCodePoint(char high, char low) { return 0x10000 + (high - 0xd800 << 10) + low - 0xdc00; }

    public static char[] toChars(int codePoint) {
        if (!isValidCodePoint(codePoint)) {
            throw new IllegalArgumentException("Not a valid Unicode code point: 0x" + Integer.toHexString(codePoint).toUpperCase());
        }
        if (codePoint <= 0xffff) return new char[] {(char) codePoint};
        return new char[] {(char) (0xd800 + (codePoint - 0x10000 >> 10)), (char) (0xdc00 + (codePoint & 0x3ff))};
    }
}
