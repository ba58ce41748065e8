import java.io.*;

class Unhandled {
    void risky() throws IOException { }

    void call() {
        risky(); // error unhandled(IOException)
    }

    void raise() {
        throw new Exception("no"); // error unhandled(Exception)
    }

    void wrongCatch() {
        try {
            risky(); // error unhandled(IOException)
        } catch (RuntimeException e) { }
    }

    void rethrow() {
        try {
            risky();
        } catch (Exception e) {
            throw e; // error unhandled(IOException)
        }
    }
}
