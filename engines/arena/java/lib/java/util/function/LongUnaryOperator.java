package java.util.function;

/** Maps a long to another. */
@FunctionalInterface
public interface LongUnaryOperator {
    long applyAsLong(long value);

    default LongUnaryOperator andThen(LongUnaryOperator after) { return x -> after.applyAsLong(applyAsLong(x)); }
    default LongUnaryOperator compose(LongUnaryOperator before) { return before.andThen(this); }
    static LongUnaryOperator identity() { return x -> x; }
}
