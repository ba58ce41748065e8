package java.util;

import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** A long, or none. */
public final class OptionalLong {
    private final boolean present;
    private final long value;

    private OptionalLong(boolean present, long value) {
        this.present = present;
        this.value = value;
    }

    public static OptionalLong empty() { return new OptionalLong(false, 0); }
    public static OptionalLong of(long value) { return new OptionalLong(true, value); }

    public boolean isPresent() { return present; }
    public boolean isEmpty() { return !present; }
    public long getAsLong() { return orElseThrow(); }
    public long orElse(long otherwise) { return present ? value : otherwise; }
    public long orElseGet(LongSupplier otherwise) { return present ? value : otherwise.getAsLong(); }
    public long orElseThrow() { return orElseThrow(() -> new NoSuchElementException("No value present")); }
    public LongStream stream() { return present ? LongStream.of(value) : LongStream.empty(); }
    public void ifPresent(LongConsumer action) { ifPresentOrElse(action, () -> {}); }

    public <X extends Throwable> long orElseThrow(Supplier<? extends X> exception) throws X {
        if (!present) throw exception.get();
        return value;
    }

    public void ifPresentOrElse(LongConsumer action, Runnable otherwise) {
        if (present) action.accept(value);
        else otherwise.run();
    }

    public boolean equals(Object other) {
        return other instanceof OptionalLong that && present == that.present && Long.compare(value, that.value) == 0;
    }

    public int hashCode() { return Long.hashCode(value); }
    public String toString() { return present ? "OptionalLong[" + value + "]" : "OptionalLong.empty"; }
}
