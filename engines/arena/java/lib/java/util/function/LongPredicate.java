package java.util.function;

/** Tests a long. */
@FunctionalInterface
public interface LongPredicate {
    boolean test(long value);

    default LongPredicate and(LongPredicate other) { return x -> test(x) && other.test(x); }
    default LongPredicate or(LongPredicate other) { return x -> test(x) || other.test(x); }
    default LongPredicate negate() { return x -> !test(x); }
}
