package java.util;

/** A flag needs a width. */
public class MissingFormatWidthException extends IllegalFormatException {
    MissingFormatWidthException(String message) { super(message); }
}
