package java.io;

/** A resource whose closing fails only with an IOException. */
public interface Closeable extends AutoCloseable {
    void close() throws IOException;
}
