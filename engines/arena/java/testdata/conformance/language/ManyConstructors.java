import java.util.function.*;

/** Field initialisers run once, whichever constructor is used. */
public class ManyConstructors {
    static int made;
    int number = ++made;
    Supplier<String> label = () -> "#" + number;

    ManyConstructors() { }

    ManyConstructors(int a) { this(); }

    ManyConstructors(long a) { number += 100; }

    ManyConstructors(String a) { this(1L); }

    ManyConstructors(double a) {
        try {
            return;
        } finally {
            number = -number;
        }
    }

    public static void main(String[] args) {
        for (ManyConstructors m : new ManyConstructors[] {
            new ManyConstructors(), new ManyConstructors(1), new ManyConstructors("s"), new ManyConstructors(1.0)
        }) {
            System.out.println(m.label.get());
        }
    }
}
