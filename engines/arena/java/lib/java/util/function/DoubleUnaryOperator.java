package java.util.function;

/** Maps a double to another. */
@FunctionalInterface
public interface DoubleUnaryOperator {
    double applyAsDouble(double value);

    default DoubleUnaryOperator andThen(DoubleUnaryOperator after) { return x -> after.applyAsDouble(applyAsDouble(x)); }
    default DoubleUnaryOperator compose(DoubleUnaryOperator before) { return before.andThen(this); }
    static DoubleUnaryOperator identity() { return x -> x; }
}
