package java.util;

/** An input is not of the expected kind. */
public class InputMismatchException extends NoSuchElementException {
    public InputMismatchException() {}
    public InputMismatchException(String message) { super(message); }
}
