package java.util.function;

/** Makes a long of a double. */
@FunctionalInterface
public interface DoubleToLongFunction {
    long applyAsLong(double value);
}
