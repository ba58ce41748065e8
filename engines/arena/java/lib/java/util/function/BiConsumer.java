package java.util.function;

/** Does something with two values. */
@FunctionalInterface
public interface BiConsumer<T, U> {
    void accept(T first, U second);

    default BiConsumer<T, U> andThen(BiConsumer<? super T, ? super U> after) {
        return (x, y) -> {
            accept(x, y);
            after.accept(x, y);
        };
    }
}
