package java.util.function;

/** Makes a double of a long. */
@FunctionalInterface
public interface LongToDoubleFunction {
    double applyAsDouble(long value);
}
