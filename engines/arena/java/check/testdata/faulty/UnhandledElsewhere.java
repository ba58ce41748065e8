import java.util.*;
import java.io.*;

class UnhandledElsewhere {
    static int risky() throws Exception { return 1; }
    static class Base { Base() throws Exception { } }
    static class Door implements AutoCloseable { public void close() throws IOException { } }

    int field = risky(); // error unhandled(Exception)
    static class Derived extends Base { } // error unhandled(Exception)
    Runnable r = () -> risky(); // error unhandled-in-lambda(Exception)

    void act(Optional<String> name) {
        try (Door d = new Door()) { } // error unhandled(IOException)
        name.orElseThrow(() -> new IOException()); // error unhandled(IOException)
    }
}
