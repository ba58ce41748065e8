package java.util;

/** A format has no such conversion. */
public class UnknownFormatConversionException extends IllegalFormatException {
    UnknownFormatConversionException(String message) { super(message); }
}
