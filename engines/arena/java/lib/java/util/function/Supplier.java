package java.util.function;

/** Delivers a value. */
@FunctionalInterface
public interface Supplier<T> {
    T get();
}
