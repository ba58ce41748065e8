package java.io;

import java.util.Formatter;
import java.util.Locale;

/** The console. */
public class PrintStream {
    PrintStream() {}

    private static native void emit(String text);
    private static native void emitLine(String text);

    public void print(boolean x) { emit("" + x); }
    public void print(char x) { emit("" + x); }
    public void print(int x) { emit("" + x); }
    public void print(long x) { emit("" + x); }
    public void print(float x) { emit("" + x); }
    public void print(double x) { emit("" + x); }
    public void print(char[] x) { emit(String.valueOf(x)); }
    public void print(String x) { emit(x); }
    public void print(Object x) { emit(String.valueOf(x)); }

    public void println() { emitLine(""); }
    public void println(boolean x) { emitLine("" + x); }
    public void println(char x) { emitLine("" + x); }
    public void println(int x) { emitLine("" + x); }
    public void println(long x) { emitLine("" + x); }
    public void println(float x) { emitLine("" + x); }
    public void println(double x) { emitLine("" + x); }
    public void println(char[] x) { emitLine(String.valueOf(x)); }
    public void println(String x) { emitLine(x); }
    public void println(Object x) { emitLine(String.valueOf(x)); }

    public PrintStream printf(String format, Object... args) { return format(null, format, args); }
    public PrintStream printf(Locale locale, String format, Object... args) { return format(locale, format, args); }
    public PrintStream format(String format, Object... args) { return format(null, format, args); }

    public PrintStream format(Locale locale, String format, Object... args) {
        Formatter formatter = new Formatter(locale);
        try {
            formatter.format(format, args);
        } finally {
            emit(formatter.toString()); // what came before a bad argument is still printed
        }
        return this;
    }

    public PrintStream append(char x) { print(x); return this; }
    public PrintStream append(CharSequence x) { print(x); return this; }
    public void flush() {}
}
