package java.lang;

import java.util.stream.IntStream;

/** Readable text. */
public interface CharSequence {
    int length();
    char charAt(int index);
    CharSequence subSequence(int start, int end);
    String toString();

    default boolean isEmpty() { return length() == 0; }

    @Recent default IntStream chars() { return IntStream.range(0, length()).map(i -> charAt(i)); }

    @Recent default IntStream codePoints() {
        String text = toString();
        return IntStream.iterate(0, i -> i < text.length(), i -> i + Character.charCount(text.codePointAt(i))).map(text::codePointAt);
    }

    static int compare(CharSequence a, CharSequence b) { return a.toString().compareTo(b.toString()); }
}
