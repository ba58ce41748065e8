package java.util;

import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** An int, or none. */
public final class OptionalInt {
    private final boolean present;
    private final int value;

    private OptionalInt(boolean present, int value) {
        this.present = present;
        this.value = value;
    }

    public static OptionalInt empty() { return new OptionalInt(false, 0); }
    public static OptionalInt of(int value) { return new OptionalInt(true, value); }

    public boolean isPresent() { return present; }
    public boolean isEmpty() { return !present; }
    public int getAsInt() { return orElseThrow(); }
    public int orElse(int otherwise) { return present ? value : otherwise; }
    public int orElseGet(IntSupplier otherwise) { return present ? value : otherwise.getAsInt(); }
    public int orElseThrow() { return orElseThrow(() -> new NoSuchElementException("No value present")); }
    public IntStream stream() { return present ? IntStream.of(value) : IntStream.empty(); }
    public void ifPresent(IntConsumer action) { ifPresentOrElse(action, () -> {}); }

    public <X extends Throwable> int orElseThrow(Supplier<? extends X> exception) throws X {
        if (!present) throw exception.get();
        return value;
    }

    public void ifPresentOrElse(IntConsumer action, Runnable otherwise) {
        if (present) action.accept(value);
        else otherwise.run();
    }

    public boolean equals(Object other) {
        return other instanceof OptionalInt that && present == that.present && Integer.compare(value, that.value) == 0;
    }

    public int hashCode() { return Integer.hashCode(value); }
    public String toString() { return present ? "OptionalInt[" + value + "]" : "OptionalInt.empty"; }
}
