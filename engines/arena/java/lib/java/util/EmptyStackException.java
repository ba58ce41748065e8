package java.util;

/** The stack has no top element. */
public class EmptyStackException extends RuntimeException {
    public EmptyStackException() {}
}
