package java.lang;

/** The static initialiser of a class has failed before. */
public class NoClassDefFoundError extends LinkageError {
    public NoClassDefFoundError() {}
    public NoClassDefFoundError(String message) { super(message); }
}
