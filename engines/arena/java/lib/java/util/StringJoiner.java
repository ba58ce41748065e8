package java.util;

/** Joins texts with a delimiter, between a prefix and a suffix. */
public final class StringJoiner {
    private final String delimiter, prefix, suffix;
    private String emptyValue;
    private StringBuilder joined; // null until the first text

    public StringJoiner(CharSequence delimiter) { this(delimiter, "", ""); }

    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.delimiter = delimiter.toString();
        this.prefix = prefix.toString();
        this.suffix = suffix.toString();
    }

    public StringJoiner setEmptyValue(CharSequence text) {
        emptyValue = text.toString();
        return this;
    }

    public StringJoiner add(CharSequence text) {
        if (joined == null) joined = new StringBuilder();
        else joined.append(delimiter);
        joined.append(text);
        return this;
    }

    public StringJoiner merge(StringJoiner other) { return other.joined == null ? this : add(other.joined.toString()); }
    public int length() { return toString().length(); }

    public String toString() {
        if (joined != null) return prefix + joined + suffix;
        return emptyValue != null ? emptyValue : prefix + suffix;
    }
}
