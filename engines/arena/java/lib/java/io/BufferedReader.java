package java.io;

import java.util.Objects;

/** Reads lines from another reader. */
public class BufferedReader extends Reader {
    private final Reader source;
    private boolean afterReturn; // a line has ended with \r, so a \n that follows belongs to it
    private boolean closed;

    public BufferedReader(Reader source) { this.source = Objects.requireNonNull(source); }

    public int read(char[] buffer, int offset, int length) throws IOException {
        if (closed) throw new IOException("Stream closed");
        if (!afterReturn || length == 0) return source.read(buffer, offset, length);
        afterReturn = false;
        int count = source.read(buffer, offset, 1);
        return count > 0 && buffer[offset] == '\n' ? source.read(buffer, offset, length) : count;
    }

    public String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        int c;
        while ((c = read()) >= 0 && c != '\n' && c != '\r') line.append((char) c);
        afterReturn = c == '\r';
        return c < 0 && line.length() == 0 ? null : line.toString();
    }

    public void close() throws IOException {
        if (closed) return;
        closed = true;
        source.close();
    }
}
