import java.util.*;
import java.io.*;

public class GenericExceptions {
    interface Task<T, E extends Exception> { T run() throws E; }

    static <T, E extends Exception> T perform(Task<T, E> task) throws E { return task.run(); }

    @SuppressWarnings("unchecked")
    static <E extends Throwable> void sneak(Throwable t) throws E { throw (E) t; }

    public static void main(String[] args) {
        System.out.println(perform(() -> "quiet").length());
        try {
            perform(() -> { throw new IOException("loud"); });
        } catch (IOException e) {
            System.out.println(e.getMessage());
        }
        try {
            sneak(new Exception("unseen"));
        } catch (Exception e) {
            System.out.println(e.getMessage());
        }
        try {
            Optional.empty().orElseThrow(IOException::new);
        } catch (IOException e) {
            System.out.println("empty");
        }
    }
}
