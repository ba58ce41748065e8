import java.util.*;

/** A value or none. */
public class Optionals {
    public static void main(String[] args) {
        for (Optional<String> o : List.of(Optional.of("rock"), Optional.<String>ofNullable(null))) {
            show(o, o.isPresent(), o.isEmpty(), o.orElse("none"), o.orElseGet(() -> "made"), o.map(String::length), o.filter(s -> s.isEmpty()));
            show(o.flatMap(s -> Optional.of(s + s)), o.or(() -> Optional.of("other")), o.equals(Optional.of("rock")), o.hashCode(), o == Optional.<String>empty());
            o.ifPresentOrElse(System.out::println, () -> System.out.println("nothing"));
            attempt(o::get);
            attempt(() -> o.orElseThrow(() -> new IllegalStateException("own")));
        }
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
