package java.lang;

/** Moves characters between strings and arrays. */
final class Chars {
    private Chars() {}

    /** Makes a new string of a valid range of a String or a char[]. */
    static native String string(Object source, int begin, int end);

    static native void copy(String source, char[] target, int at);
}
