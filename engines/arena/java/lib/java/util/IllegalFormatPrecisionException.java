package java.util;

/** A conversion takes no precision. */
public class IllegalFormatPrecisionException extends IllegalFormatException {
    IllegalFormatPrecisionException(String message) { super(message); }
}
