package java.io;

import java.util.Arrays;

/** A source of bytes. The only one that the library has is the console, which a host may or may not serve. */
public abstract class InputStream implements Closeable {
    public abstract int read() throws IOException;

    public void close() throws IOException {}

    /** Returns the next line with its line break, or null at the end. */
    String nextLine() throws IOException {
        byte[] line = new byte[32];
        int count = 0;
        for (int b = 0; b != '\n' && (b = read()) >= 0; line[count++] = (byte) b) {
            if (count == line.length) line = Arrays.copyOf(line, 2 * count);
        }
        return count == 0 ? null : new String(Arrays.copyOf(line, count));
    }
}
