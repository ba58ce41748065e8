package java.util.function;

/** Does something with a value. */
@FunctionalInterface
public interface Consumer<T> {
    void accept(T value);

    default Consumer<T> andThen(Consumer<? super T> after) {
        return x -> {
            accept(x);
            after.accept(x);
        };
    }
}
