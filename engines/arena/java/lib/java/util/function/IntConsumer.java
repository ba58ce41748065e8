package java.util.function;

/** Does something with an int. */
@FunctionalInterface
public interface IntConsumer {
    void accept(int value);

    default IntConsumer andThen(IntConsumer after) {
        return x -> {
            accept(x);
            after.accept(x);
        };
    }
}
