package java.util;

import java.util.function.Consumer;

/** The way from an Iterable or an Iterator to a stream. With one thread, it never splits. */
public interface Spliterator<T> {
    int DISTINCT = 1, SORTED = 4, ORDERED = 0x10, SIZED = 0x40, NONNULL = 0x100, IMMUTABLE = 0x400, CONCURRENT = 0x1000, SUBSIZED = 0x4000;

    boolean tryAdvance(Consumer<? super T> action);

    default void forEachRemaining(Consumer<? super T> action) {
        while (tryAdvance(action)) {}
    }
}
