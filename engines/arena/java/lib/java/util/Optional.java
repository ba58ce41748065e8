package java.util;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A value, or none. */
public final class Optional<T> {
    private final T value;

    private Optional(T value) { this.value = value; }

    public static <T> Optional<T> empty() { return Nothing.<T>instance(); }
    public static <T> Optional<T> of(T value) { return new Optional<T>(Objects.requireNonNull(value)); }
    public static <T> Optional<T> ofNullable(T value) { return value == null ? Nothing.<T>instance() : new Optional<T>(value); }

    private static final class Nothing {
        private static final Optional<Object> INSTANCE = new Optional<Object>(null);

        static <T> Optional<T> instance() { return (Optional<T>) INSTANCE; }
    }

    public boolean isPresent() { return value != null; }
    public boolean isEmpty() { return value == null; }
    public T get() { return orElseThrow(); }
    public T orElse(T otherwise) { return value != null ? value : otherwise; }
    public T orElseGet(Supplier<? extends T> otherwise) { return value != null ? value : otherwise.get(); }
    public Optional<T> filter(Predicate<? super T> test) { return value == null || test.test(value) ? this : Optional.<T>empty(); }
    public <U> Optional<U> map(Function<? super T, ? extends U> function) { return Optional.<U>ofNullable(value == null ? null : function.apply(value)); }

    public <U> Optional<U> flatMap(Function<? super T, ? extends Optional<? extends U>> function) {
        return value == null ? Optional.<U>empty() : (Optional<U>) Objects.<Object>requireNonNull(function.apply(value));
    }

    public Optional<T> or(Supplier<? extends Optional<? extends T>> otherwise) {
        return value != null ? this : (Optional<T>) Objects.<Object>requireNonNull(otherwise.get());
    }

    public T orElseThrow() {
        if (value == null) throw new NoSuchElementException("No value present");
        return value;
    }

    public <X extends Throwable> T orElseThrow(Supplier<? extends X> exception) throws X {
        if (value == null) throw exception.get();
        return value;
    }

    public void ifPresent(Consumer<? super T> action) {
        if (value != null) action.accept(value);
    }

    public void ifPresentOrElse(Consumer<? super T> action, Runnable otherwise) {
        if (value != null) action.accept(value);
        else otherwise.run();
    }

    public boolean equals(Object other) { return other instanceof Optional<?> that && Objects.equals(value, that.value); }
    public int hashCode() { return Objects.hashCode(value); }
    public String toString() { return value == null ? "Optional.empty" : "Optional[" + value + "]"; }

    public Stream<T> stream() { return Stream.ofNullable(value); }
}
