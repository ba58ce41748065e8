package java.lang;

/** Text that can grow and change. */
public final class StringBuilder extends TextBuffer<StringBuilder> implements Comparable<StringBuilder> {
    public StringBuilder() { super(16); }
    public StringBuilder(int capacity) { super(capacity); }
    public StringBuilder(String text) { super(text); }
    public StringBuilder(CharSequence text) { super(text.toString()); }

    public int compareTo(StringBuilder other) { return toString().compareTo(other.toString()); }
}
