package java.util.stream;

import java.util.Arrays;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;

/** Gathers elements of type T in a container of type A, and makes a result of type R of that. */
public interface Collector<T, A, R> {
    enum Characteristics { CONCURRENT, UNORDERED, IDENTITY_FINISH }

    Supplier<A> supplier();
    BiConsumer<A, T> accumulator();
    BinaryOperator<A> combiner();
    Function<A, R> finisher();
    Set<Characteristics> characteristics();

    static <T, R> Collector<T, R, R> of(Supplier<R> maker, BiConsumer<R, T> add, BinaryOperator<R> combine, Characteristics... traits) {
        return Collector.<T, R, R>of(maker, add, combine, all -> all, traits);
    }

    static <T, A, R> Collector<T, A, R> of(Supplier<A> maker, BiConsumer<A, T> add, BinaryOperator<A> combine, Function<A, R> finish,
            Characteristics... traits) {
        return new Collectors.Parts<T, A, R>(maker, add, combine, finish, Set.copyOf(Arrays.asList(traits)));
    }
}
