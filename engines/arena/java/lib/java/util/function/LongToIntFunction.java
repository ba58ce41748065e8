package java.util.function;

/** Makes an int of a long. */
@FunctionalInterface
public interface LongToIntFunction {
    int applyAsInt(long value);
}
