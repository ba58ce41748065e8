package java.util;

/** Two flags contradict each other. */
public class IllegalFormatFlagsException extends IllegalFormatException {
    IllegalFormatFlagsException(String message) { super(message); }
}
