package java.lang;

/** A class cannot be used. */
public class LinkageError extends Error {
    public LinkageError() {}
    public LinkageError(String message) { super(message); }
}
