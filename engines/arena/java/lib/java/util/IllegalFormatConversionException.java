package java.util;

/** An argument does not fit its conversion. */
public class IllegalFormatConversionException extends IllegalFormatException {
    IllegalFormatConversionException(String message) { super(message); }
}
