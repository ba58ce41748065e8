package java.lang;

import java.io.PrintStream;

/** The console, a clock that follows the steps taken, and array copying. */
public final class System implements SystemConstants {
    public static final PrintStream out = new PrintStream();
    public static final PrintStream err = new PrintStream();

    private System() {}

    public static native void arraycopy(Object source, int from, Object target, int to, int length);
    public static native int identityHashCode(Object object);
    public static native long nanoTime();

    public static long currentTimeMillis() { return 1_700_000_000_000L + nanoTime() / 1_000_000; }
    public static String lineSeparator() { return "\n"; }
    public static void gc() {}

    /** Unless the host serves this, it is not available. */
    private static native void askHostToExit(int status);

    @Unavailable public static void exit(int status) { askHostToExit(status); }
}
