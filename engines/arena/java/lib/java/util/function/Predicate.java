package java.util.function;

import java.util.Objects;

/** Tests a value. */
@FunctionalInterface
public interface Predicate<T> {
    boolean test(T value);

    default Predicate<T> and(Predicate<? super T> other) { return x -> test(x) && other.test(x); }
    default Predicate<T> or(Predicate<? super T> other) { return x -> test(x) || other.test(x); }
    default Predicate<T> negate() { return x -> !test(x); }
    static <T> Predicate<T> not(Predicate<? super T> test) { return x -> !test.test(x); }
    static <T> Predicate<T> isEqual(Object wanted) { return x -> Objects.equals(wanted, x); }
}
