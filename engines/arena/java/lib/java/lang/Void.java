package java.lang;

/** The type argument for no value. */
public final class Void {
    private Void() {}
}
