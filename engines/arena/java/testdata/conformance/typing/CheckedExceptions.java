import java.io.*;

public class CheckedExceptions {
    static class Door implements AutoCloseable {
        public void close() { System.out.println("closed"); }
    }

    static void risky() throws FileNotFoundException { throw new FileNotFoundException("gone"); }

    static void rethrow() throws IOException {
        try (Door door = new Door()) {
            risky();
        } catch (final Exception e) {
            throw e;
        }
    }

    static int swallow() {
        try {
            throw new Exception("lost");
        } finally {
            return 1;
        }
    }

    public static void main(String[] args) {
        try {
            rethrow();
        } catch (FileNotFoundException | IllegalStateException e) {
            System.out.println(e.getMessage() + " " + swallow());
        } catch (IOException e) {
            System.out.println("other");
        }
    }
}
