package java.lang;

import java.io.InputStream;

/** What System.in reads: the lines that the host has. */
final class ConsoleInput extends InputStream {
    private byte[] line = {};
    private int at;

    /** Returns a line without its break, or null at the end. Unless the host serves this, it is not available. */
    private static native String askHost();

    public int read() {
        if (at == line.length) {
            String next = askHost();
            if (next == null) return -1;
            line = (next + "\n").getBytes();
            at = 0;
        }
        return line[at++] & 0xff;
    }
}
