package java.io;

import java.util.Objects;

/** Reads the bytes of a stream as UTF-8. It takes a line at a time, so that it never waits for more than the user has typed. */
public class InputStreamReader extends Reader {
    private final InputStream source;
    private String line = "";
    private int at;

    public InputStreamReader(InputStream source) { this.source = Objects.requireNonNull(source); }

    public int read(char[] buffer, int offset, int length) throws IOException {
        if (length > 0 && at == line.length()) {
            String next = source.nextLine();
            if (next == null) return -1;
            line = next;
            at = 0;
        }
        int count = Math.min(length, line.length() - at);
        for (int i = 0; i < count; i++) buffer[offset + i] = line.charAt(at++);
        return count;
    }

    public void close() throws IOException { source.close(); }
}
