package java.lang;

/** No case of a switch matched, or an accessor failed while a record was taken apart. */
public final class MatchException extends RuntimeException {
    public MatchException(String message, Throwable cause) { super(message, cause); }

    static MatchException noCase() { return new MatchException(null, null); }
    static MatchException failed(Throwable cause) { return new MatchException(cause.toString(), cause); }
}
