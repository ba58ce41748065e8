package java.lang;

/** The older name of StringBuilder. */
public final class StringBuffer extends TextBuffer<StringBuffer> implements Comparable<StringBuffer> {
    public StringBuffer() { super(16); }
    public StringBuffer(int capacity) { super(capacity); }
    public StringBuffer(String text) { super(text); }
    public StringBuffer(CharSequence text) { super(text.toString()); }

    public int compareTo(StringBuffer other) { return toString().compareTo(other.toString()); }
}
