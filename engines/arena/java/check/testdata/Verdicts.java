import com.sun.source.util.JavacTask;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.*;

/** Compiles each file named on standard input by itself, into the given folder, and prints the lines of its errors. */
public class Verdicts {
    public static void main(String[] args) throws Exception {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        files.setLocation(StandardLocation.CLASS_PATH, List.<File>of());
        files.setLocation(StandardLocation.CLASS_OUTPUT, List.of(new File(args[0])));
        List<String> options = List.of("-proc:none", "-Xlint:none", "-XDshould-stop.ifError=FLOW");
        for (Scanner paths = new Scanner(System.in); paths.hasNextLine(); ) {
            DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
            try {
                ((JavacTask) javac.getTask(null, files, found, options, null, files.getJavaFileObjects(paths.nextLine()))).generate();
            } catch (IllegalStateException crash) {
                // Made to go on after an error, javac may trip over it.
                if (found.getDiagnostics().isEmpty()) throw crash;
            }
            for (Diagnostic<?> d : found.getDiagnostics()) {
                if (d.getKind() == Diagnostic.Kind.ERROR) System.out.print(d.getLineNumber() + " ");
            }
            System.out.println();
        }
    }
}
