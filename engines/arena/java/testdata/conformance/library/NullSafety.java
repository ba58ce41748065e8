import java.util.*;

/** The methods of Objects. */
public class NullSafety {
    public static void main(String[] args) {
        show(Objects.equals(null, null), Objects.equals("a", null), Objects.hash(1, "a", null, 2.5), Objects.hash(), Objects.hashCode(null), Objects.toString(null, "-"));
        show(Objects.requireNonNullElse(null, 1), Objects.isNull(1), Objects.nonNull(1), Objects.compare("a", "b", String::compareTo), Objects.checkIndex(1, 2));
        attempt(() -> Objects.requireNonNull(null));
        attempt(() -> Objects.requireNonNull(null, "name"));
        attempt(() -> Objects.requireNonNull(null, () -> "lazy"));
        attempt(() -> Objects.checkIndex(2, 2));
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }
}
