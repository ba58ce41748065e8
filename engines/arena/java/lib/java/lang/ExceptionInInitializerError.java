package java.lang;

/** A static initialiser threw an exception, which is the cause. */
public class ExceptionInInitializerError extends LinkageError {
    public ExceptionInInitializerError() {}
    public ExceptionInInitializerError(String message) { super(message); }

    public Throwable getException() { return getCause(); }
}
