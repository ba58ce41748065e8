package java.util.function;

/** Does something with a long. */
@FunctionalInterface
public interface LongConsumer {
    void accept(long value);

    default LongConsumer andThen(LongConsumer after) {
        return x -> {
            accept(x);
            after.accept(x);
        };
    }
}
