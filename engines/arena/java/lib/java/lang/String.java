package java.lang;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Formatter;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Text that never changes. Its characters lie in the object itself, so it has
 * no fields, and the compiler turns new String(x) into create(x).
 */
public final class String implements Serializable, Comparable<String>, CharSequence, StringConstants {
    public String() {}
    public String(String original) {}
    public String(char[] chars) {}
    public String(char[] chars, int offset, int count) {}
    public String(StringBuilder builder) {}
    public String(StringBuffer buffer) {}
    public String(byte[] utf8) {}

    private static String create() { return Chars.string("", 0, 0); }
    private static String create(String original) { return Chars.string(original, 0, original.length()); }
    private static String create(char[] chars) { return Chars.string(chars, 0, chars.length); }
    private static String create(StringBuilder builder) { return builder.toString(); }
    private static String create(StringBuffer buffer) { return buffer.toString(); }
    private static native String create(byte[] utf8);

    private static String create(char[] chars, int offset, int count) {
        if (offset < 0 || count < 0 || offset > chars.length - count) {
            throw new StringIndexOutOfBoundsException("offset " + offset + ", count " + count + ", length " + chars.length);
        }
        return Chars.string(chars, offset, offset + count);
    }

    public native int length();
    public native char charAt(int index);
    public native String intern();
    public native boolean equals(Object other);
    public native int hashCode();
    public native int compareToIgnoreCase(String other);
    public native boolean startsWith(String prefix, int offset);
    public native int indexOf(int character, int from);
    public native int indexOf(String part, int from);
    public native int lastIndexOf(String part, int from);
    public native String substring(int begin, int end);
    public native String replace(char old, char replacement);
    public native String toLowerCase();
    public native String toUpperCase();
    public native String repeat(int count);
    public native String trim();
    public native String stripLeading();
    public native String stripTrailing();
    public native char[] toCharArray();
    public native byte[] getBytes();
    private native int order(String other);
    private native String replaceText(String old, String replacement);

    public String toString() { return this; }
    public boolean isEmpty() { return length() == 0; }
    public boolean isBlank() { return stripLeading().isEmpty(); }
    public int compareTo(String other) { return order(other); }
    public boolean contentEquals(CharSequence other) { return equals(other.toString()); }

    public boolean equalsIgnoreCase(String other) {
        return other != null && other.length() == length() && compareToIgnoreCase(other) == 0;
    }

    public boolean regionMatches(int offset, String other, int otherOffset, int count) {
        return regionMatches(false, offset, other, otherOffset, count);
    }

    public boolean regionMatches(boolean ignoreCase, int offset, String other, int otherOffset, int count) {
        if (offset < 0 || otherOffset < 0 || offset > (long) length() - count || otherOffset > (long) other.length() - count) {
            return false;
        }
        if (count <= 0) return true;
        String mine = substring(offset, offset + count), theirs = other.substring(otherOffset, otherOffset + count);
        return ignoreCase ? mine.equalsIgnoreCase(theirs) : mine.equals(theirs);
    }

    public boolean startsWith(String prefix) { return startsWith(prefix, 0); }
    public boolean endsWith(String suffix) { return startsWith(suffix, length() - suffix.length()); }
    public boolean contains(CharSequence part) { return indexOf(part.toString(), 0) >= 0; }
    public int indexOf(int character) { return indexOf(character, 0); }
    public int indexOf(String part) { return indexOf(part, 0); }
    public int lastIndexOf(int character) { return lastIndexOf(character, length()); }
    public int lastIndexOf(String part) { return lastIndexOf(part, length()); }

    public int lastIndexOf(int character, int from) {
        return Character.isValidCodePoint(character) ? lastIndexOf(Character.toString(character), from) : -1;
    }

    public int codePointAt(int index) {
        char high = charAt(index);
        boolean paired = index + 1 < length() && Character.isSurrogatePair(high, charAt(index + 1));
        return paired ? Character.toCodePoint(high, charAt(index + 1)) : high;
    }

    public int codePointCount(int begin, int end) {
        if (begin < 0 || begin > end || end > length()) throw new IndexOutOfBoundsException();
        int count = 0;
        for (int i = begin; i < end; i += Character.charCount(codePointAt(i))) count++;
        return count;
    }

    public String substring(int begin) { return substring(begin, length()); }
    public CharSequence subSequence(int begin, int end) { return substring(begin, end); }
    public String concat(String other) { return other.isEmpty() ? this : this + other; }
    public String strip() { return stripLeading().stripTrailing(); }
    public String toLowerCase(Locale locale) { return toLowerCase(); }
    public String toUpperCase(Locale locale) { return toUpperCase(); }
    public String replace(CharSequence old, CharSequence replacement) { return replaceText(old.toString(), replacement.toString()); }
    public void getChars(int begin, int end, char[] target, int at) { Chars.copy(substring(begin, end), target, at); }
    public <R> R transform(Function<? super String, ? extends R> function) { return function.apply(this); }

    public String indent(int spaces) {
        if (isEmpty()) return "";
        String[] lines = split("\r\n|\r|\n", -1);
        int count = lines[lines.length - 1].isEmpty() ? lines.length - 1 : lines.length;
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < count; i++) {
            String line = lines[i];
            int cut = (int) Math.min(-(long) spaces, line.length() - line.stripLeading().length());
            out.append(spaces >= 0 ? " ".repeat(spaces) + line : line.substring(cut)).append('\n');
        }
        return out.toString();
    }

    public boolean matches(String regex) { return Pattern.matches(regex, this); }
    public String replaceAll(String regex, String replacement) { return Pattern.compile(regex).matcher(this).replaceAll(replacement); }
    public String replaceFirst(String regex, String replacement) { return Pattern.compile(regex).matcher(this).replaceFirst(replacement); }
    public String[] split(String regex) { return split(regex, 0); }

    public String[] split(String regex, int limit) {
        String[] parts = splitAtPlainText(regex, limit);
        return parts != null ? parts : Pattern.compile(regex).split(this, limit);
    }

    /** Returns null unless regex is free of special characters. */
    private native String[] splitAtPlainText(String regex, int limit);

    public String formatted(Object... args) { return format(this, args); }
    public static String format(String format, Object... args) { return new Formatter().format(format, args).toString(); }
    public static String format(Locale locale, String format, Object... args) { return new Formatter(locale).format(format, args).toString(); }

    public static String join(CharSequence delimiter, CharSequence... parts) { return join(delimiter, Arrays.asList(parts)); }

    public static String join(CharSequence delimiter, Iterable<? extends CharSequence> parts) {
        StringJoiner joiner = new StringJoiner(delimiter);
        for (CharSequence part : parts) joiner.add(part);
        return joiner.toString();
    }

    public static String valueOf(Object x) { return x == null ? "null" : x.toString(); }
    public static String valueOf(boolean x) { return x ? "true" : "false"; }
    public static String valueOf(char x) { return "" + x; }
    public static String valueOf(int x) { return "" + x; }
    public static String valueOf(long x) { return "" + x; }
    public static native String valueOf(float x);
    public static native String valueOf(double x);
    public static String valueOf(char[] chars) { return create(chars); }
    public static String valueOf(char[] chars, int offset, int count) { return create(chars, offset, count); }
    public static String copyValueOf(char[] chars) { return create(chars); }
    public static String copyValueOf(char[] chars, int offset, int count) { return create(chars, offset, count); }

    public Stream<String> lines() {
        String[] lines = split("\r\n|\r|\n", -1);
        return Stream.over(lines, 0, lines[lines.length - 1].isEmpty() ? lines.length - 1 : lines.length);
    }

    public int indexOf(int character, int begin, int end) { return shifted(substring(begin, end).indexOf(character), begin); }
    public int indexOf(String part, int begin, int end) { return shifted(substring(begin, end).indexOf(part), begin); }
    private static int shifted(int index, int distance) { return index < 0 ? index : index + distance; }
}
