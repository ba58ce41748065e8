package java.util;

/** A flag does not fit its conversion. */
public class FormatFlagsConversionMismatchException extends IllegalFormatException {
    FormatFlagsConversionMismatchException(String message) { super(message); }
}
