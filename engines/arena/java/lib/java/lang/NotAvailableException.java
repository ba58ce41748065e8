package java.lang;

/** The program has reached something that Java has and this machine lacks. Only the machine makes these. */
final class NotAvailableException extends UnsupportedOperationException {
    private NotAvailableException() {}
}
