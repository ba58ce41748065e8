import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/**
 * Runs programs on a real JVM, all in one process. The first argument is a
 * folder, the others are classes; what each prints goes to Name.out there.
 */
public class Oracle {
    public static void main(String[] args) throws Exception {
        for (int i = 1; i < args.length; i++) {
            try (PrintStream out = new PrintStream(Path.of(args[0], args[i] + ".out").toFile(), StandardCharsets.UTF_8)) {
                System.setOut(out);
                Class.forName(args[i]).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
            }
        }
    }
}
