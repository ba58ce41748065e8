package java.util;

/** A flag is given twice. */
public class DuplicateFormatFlagsException extends IllegalFormatException {
    DuplicateFormatFlagsException(String message) { super(message); }
}
