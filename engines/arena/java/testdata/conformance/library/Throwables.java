import java.util.*;

/** Messages, causes and suppressed exceptions. */
public class Throwables {
    public static void main(String[] args) {
        Exception cause = new java.io.IOException("inner");
        RuntimeException wrapper = new RuntimeException(cause);
        wrapper.addSuppressed(new Error());
        show(wrapper, wrapper.getCause() == cause, Arrays.toString(wrapper.getSuppressed()), new Exception().getMessage(), new AssertionError(42), new IndexOutOfBoundsException(3));
        show(new IllegalStateException("a", cause).getLocalizedMessage(), new Exception("b").initCause(cause).getCause(), new NumberFormatException() instanceof IllegalArgumentException);
        attempt(() -> wrapper.initCause(null));
        attempt(() -> wrapper.addSuppressed(wrapper));
        StackTraceElement top = cause.getStackTrace()[0];
        show(top.getClassName(), top.getMethodName(), top.getFileName(), top.getLineNumber());
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }
}
