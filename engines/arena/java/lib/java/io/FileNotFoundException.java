package java.io;

/** Never thrown by the library; a common subclass in exercises. */
public class FileNotFoundException extends IOException {
    public FileNotFoundException() {}
    public FileNotFoundException(String message) { super(message); }
}
