package java.io;

/** A source of characters. */
public abstract class Reader implements Closeable {
    public abstract int read(char[] buffer, int offset, int length) throws IOException;

    public int read(char[] buffer) throws IOException { return read(buffer, 0, buffer.length); }

    public int read() throws IOException {
        char[] one = new char[1];
        return read(one, 0, 1) < 0 ? -1 : one[0];
    }
}
