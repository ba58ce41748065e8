package java.lang;

import java.io.PrintStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The base of all exceptions. The machine also makes them without a constructor. */
public class Throwable implements Serializable {
    private String message;
    private Throwable cause;
    private int[] trace;
    private boolean causeGiven, ignoresSuppressed;
    private Throwable[] suppressed;

    public Throwable() { fillInStackTrace(); }

    public Throwable(String message) {
        this.message = message;
        fillInStackTrace();
    }

    public Throwable(String message, Throwable cause) {
        this(message);
        this.cause = cause;
        causeGiven = true;
    }

    protected Throwable(String message, Throwable cause, boolean suppresses, boolean traces) {
        this(message, cause);
        ignoresSuppressed = !suppresses;
        if (!traces) trace = null;
    }

    public Throwable(Throwable cause) { this(cause == null ? null : cause.toString(), cause); }

    private static native int[] captureTrace();
    private static native int traceLength(int[] trace);
    private static native String traceClass(int[] trace, int index);
    private static native String traceMethod(int[] trace, int index);
    private static native String traceFile(int[] trace, int index);
    private static native int traceLine(int[] trace, int index);

    public String getMessage() { return message; }
    public String getLocalizedMessage() { return getMessage(); }
    public Throwable getCause() { return cause; }

    public Throwable initCause(Throwable cause) {
        if (causeGiven) throw new IllegalStateException("Can't overwrite cause with " + Objects.toString(cause, "a null"), this);
        if (cause == this) throw new IllegalArgumentException("Self-causation not permitted", this);
        this.cause = cause;
        causeGiven = true;
        return this;
    }

    public Throwable fillInStackTrace() {
        trace = captureTrace();
        return this;
    }

    public final void addSuppressed(Throwable other) {
        if (other == this) throw new IllegalArgumentException("Self-suppression not permitted", other);
        Objects.requireNonNull(other, "Cannot suppress a null exception.");
        if (ignoresSuppressed) return;
        suppressed = suppressed == null ? new Throwable[1] : Arrays.copyOf(suppressed, suppressed.length + 1);
        suppressed[suppressed.length - 1] = other;
    }

    public final Throwable[] getSuppressed() { return suppressed == null ? new Throwable[0] : suppressed.clone(); }

    public StackTraceElement[] getStackTrace() {
        StackTraceElement[] frames = new StackTraceElement[trace == null ? 0 : traceLength(trace)];
        for (int i = 0; i < frames.length; i++) {
            frames[i] = new StackTraceElement(traceClass(trace, i), traceMethod(trace, i), traceFile(trace, i), traceLine(trace, i));
        }
        return frames;
    }

    public void printStackTrace() { printStackTrace(System.err); }
    public void printStackTrace(PrintStream out) { print(out, "", "", new StackTraceElement[0], new ArrayList<Throwable>()); }

    private void print(PrintStream out, String indent, String caption, StackTraceElement[] outer, List<Throwable> seen) {
        if (seen.contains(this)) {
            out.println(indent + caption + "[CIRCULAR REFERENCE: " + this + "]");
            return;
        }
        seen.add(this);
        out.println(indent + caption + this);
        StackTraceElement[] frames = getStackTrace();
        int own = frames.length;
        for (int i = outer.length; own > 0 && i > 0 && frames[own - 1].equals(outer[i - 1]); i--) own--;
        for (int i = 0; i < own; i++) out.println(indent + "\tat " + frames[i]);
        if (own < frames.length) out.println(indent + "\t... " + (frames.length - own) + " more");
        for (Throwable other : getSuppressed()) other.print(out, indent + "\t", "Suppressed: ", frames, seen);
        Throwable reason = getCause();
        if (reason != null) reason.print(out, indent, "Caused by: ", frames, seen);
    }

    public String toString() {
        String text = getLocalizedMessage();
        return text == null ? getClass().getName() : getClass().getName() + ": " + text;
    }
}
