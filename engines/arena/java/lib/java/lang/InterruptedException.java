package java.lang;

/** Never thrown by the library; programs written for threads declare it. */
public class InterruptedException extends Exception {
    public InterruptedException() {}
    public InterruptedException(String message) { super(message); }
}
