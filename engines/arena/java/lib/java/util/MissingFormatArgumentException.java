package java.util;

/** A format has more places than arguments. */
public class MissingFormatArgumentException extends IllegalFormatException {
    MissingFormatArgumentException(String message) { super(message); }
}
