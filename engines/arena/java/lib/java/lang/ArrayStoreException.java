package java.lang;

/** An object does not fit the type of an array. */
public class ArrayStoreException extends RuntimeException {
    public ArrayStoreException() {}
    public ArrayStoreException(String message) { super(message); }
}
