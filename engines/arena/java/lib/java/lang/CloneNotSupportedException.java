package java.lang;

/** The object is not Cloneable. */
public class CloneNotSupportedException extends Exception {
    public CloneNotSupportedException() {}
    public CloneNotSupportedException(String message) { super(message); }
}
