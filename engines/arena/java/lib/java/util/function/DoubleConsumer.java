package java.util.function;

/** Does something with a double. */
@FunctionalInterface
public interface DoubleConsumer {
    void accept(double value);

    default DoubleConsumer andThen(DoubleConsumer after) {
        return x -> {
            accept(x);
            after.accept(x);
        };
    }
}
