package java.util;

/** Cuts a text at any of some characters. */
public class StringTokenizer implements Enumeration<Object> {
    private final String text;
    private final boolean keepsDelimiters;
    private String delimiters;
    private int at;

    public StringTokenizer(String text) { this(text, " \t\n\r\f"); }
    public StringTokenizer(String text, String delimiters) { this(text, delimiters, false); }

    public StringTokenizer(String text, String delimiters, boolean keepsDelimiters) {
        this.text = Objects.requireNonNull(text);
        this.delimiters = delimiters;
        this.keepsDelimiters = keepsDelimiters;
    }

    /** Returns the end of the run of delimiters, or of other characters, that begins at an index. */
    private int pass(int index, boolean ofDelimiters) {
        while (index < text.length() && delimiters.indexOf(text.codePointAt(index)) >= 0 == ofDelimiters) index = after(index);
        return index;
    }

    private int after(int index) { return index + Character.charCount(text.codePointAt(index)); }
    private int start(int index) { return keepsDelimiters ? index : pass(index, true); }
    private int end(int start) { return Math.max(pass(start, false), after(start)); }

    public boolean hasMoreTokens() { return start(at) < text.length(); }
    public boolean hasMoreElements() { return hasMoreTokens(); }
    public Object nextElement() { return nextToken(); }

    public String nextToken() {
        int start = start(at);
        if (start == text.length()) throw new NoSuchElementException();
        return text.substring(start, at = end(start));
    }

    public String nextToken(String newDelimiters) {
        delimiters = newDelimiters;
        return nextToken();
    }

    public int countTokens() {
        int count = 0;
        for (int i = start(at); i < text.length(); i = start(end(i))) count++;
        return count;
    }
}
