package java.lang;

import java.io.Serializable;
import java.util.Arrays;

/** All of StringBuilder and StringBuffer, which differ only in threads. B is the subclass. */
abstract class TextBuffer<B> implements Serializable, CharSequence {
    char[] value;
    int count;

    TextBuffer(int capacity) { value = new char[capacity]; }

    TextBuffer(String text) {
        value = new char[text.length() + 16];
        append(text);
    }

    public final int length() { return count; }
    public final int capacity() { return value.length; }
    public final String toString() { return Chars.string(value, 0, count); }
    public final void trimToSize() { value = Arrays.copyOf(value, count); }

    public final void ensureCapacity(int needed) {
        if (needed > value.length) value = Arrays.copyOf(value, Math.max(needed, 2 * value.length + 2));
    }

    public final void setLength(int length) {
        if (length < 0) throw new StringIndexOutOfBoundsException(length);
        if (length > count) {
            ensureCapacity(length);
            Arrays.fill(value, count, length, '\0');
        }
        count = length;
    }

    public final char charAt(int index) {
        if (index < 0 || index >= count) throw outside(index);
        return value[index];
    }

    public final void setCharAt(int index, char c) {
        if (index < 0 || index >= count) throw outside(index);
        value[index] = c;
    }

    private RuntimeException outside(int index) { return new StringIndexOutOfBoundsException("index " + index + ", length " + count); }

    private void checkRange(int start, int end) {
        if (start < 0 || start > end || end > count) {
            throw new StringIndexOutOfBoundsException("start " + start + ", end " + end + ", length " + count);
        }
    }

    public final B append(char c) {
        int at = count;
        if (at == value.length) ensureCapacity(at + 1);
        value[at] = c;
        count = at + 1;
        return (B) this;
    }

    public final B append(String text) {
        if (text == null) text = "null";
        int end = count + text.length();
        if (end > value.length) ensureCapacity(end);
        Chars.copy(text, value, count);
        count = end;
        return (B) this;
    }

    public final B append(Object x) { return append(String.valueOf(x)); }
    public final B append(CharSequence x) { return append(String.valueOf(x)); }
    public final B append(boolean x) { return append("" + x); }
    public final B append(int x) { return append("" + x); }
    public final B append(long x) { return append("" + x); }
    public final B append(float x) { return append(String.valueOf(x)); }
    public final B append(double x) { return append(String.valueOf(x)); }
    public final B append(char[] x) { return append(String.valueOf(x)); }
    public final B append(char[] x, int offset, int length) { return append(String.valueOf(x, offset, length)); }
    public final B append(CharSequence x, int start, int end) { return append((x == null ? "null" : x).subSequence(start, end)); }
    public final B appendCodePoint(int codePoint) { return append(Character.toString(codePoint)); }

    public final B insert(int offset, String text) {
        if (offset < 0 || offset > count) throw new StringIndexOutOfBoundsException("offset " + offset + ", length " + count);
        return replace(offset, offset, text == null ? "null" : text);
    }

    public final B insert(int offset, Object x) { return insert(offset, String.valueOf(x)); }
    public final B insert(int offset, CharSequence x) { return insert(offset, String.valueOf(x)); }
    public final B insert(int offset, boolean x) { return insert(offset, "" + x); }
    public final B insert(int offset, char x) { return insert(offset, "" + x); }
    public final B insert(int offset, int x) { return insert(offset, "" + x); }
    public final B insert(int offset, long x) { return insert(offset, "" + x); }
    public final B insert(int offset, float x) { return insert(offset, "" + x); }
    public final B insert(int offset, double x) { return insert(offset, "" + x); }
    public final B insert(int offset, char[] x) { return insert(offset, String.valueOf(x)); }

    public final B replace(int start, int end, String text) {
        if (end > count) end = count;
        checkRange(start, end);
        int growth = text.length() - (end - start);
        ensureCapacity(count + growth);
        System.arraycopy(value, end, value, end + growth, count - end);
        Chars.copy(text, value, start);
        count += growth;
        return (B) this;
    }

    public final B delete(int start, int end) { return replace(start, end, ""); }

    public final B deleteCharAt(int index) {
        if (index < 0 || index >= count) throw outside(index);
        return replace(index, index + 1, "");
    }

    public final B reverse() {
        reverse(value, count);
        return (B) this;
    }

    /** Keeps surrogate pairs in their order. */
    private static native void reverse(char[] chars, int count);

    public final String substring(int start, int end) {
        checkRange(start, end);
        return Chars.string(value, start, end);
    }

    public final String substring(int start) { return substring(start, count); }
    public final CharSequence subSequence(int start, int end) { return substring(start, end); }
    public final void getChars(int start, int end, char[] target, int at) { Chars.copy(substring(start, end), target, at); }
    public final int codePointAt(int index) { return charAt(index) < 0xd800 ? value[index] : toString().codePointAt(index); }
    public final int indexOf(String part) { return indexOf(part, 0); }
    public final int indexOf(String part, int from) { return find(value, count, part, from); }
    public final int lastIndexOf(String part) { return toString().lastIndexOf(part); }
    public final int lastIndexOf(String part, int from) { return toString().lastIndexOf(part, from); }

    private static native int find(char[] chars, int count, String part, int from);

    public final B repeat(CharSequence text, int count) { return append(String.valueOf(text).repeat(count)); }
    public final B repeat(int codePoint, int count) { return repeat(Character.toString(codePoint), count); }
}
