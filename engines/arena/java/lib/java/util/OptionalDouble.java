package java.util;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

/** A double, or none. */
public final class OptionalDouble {
    private final boolean present;
    private final double value;

    private OptionalDouble(boolean present, double value) {
        this.present = present;
        this.value = value;
    }

    public static OptionalDouble empty() { return new OptionalDouble(false, 0); }
    public static OptionalDouble of(double value) { return new OptionalDouble(true, value); }

    public boolean isPresent() { return present; }
    public boolean isEmpty() { return !present; }
    public double getAsDouble() { return orElseThrow(); }
    public double orElse(double otherwise) { return present ? value : otherwise; }
    public double orElseGet(DoubleSupplier otherwise) { return present ? value : otherwise.getAsDouble(); }
    public double orElseThrow() { return orElseThrow(() -> new NoSuchElementException("No value present")); }
    public DoubleStream stream() { return present ? DoubleStream.of(value) : DoubleStream.empty(); }
    public void ifPresent(DoubleConsumer action) { ifPresentOrElse(action, () -> {}); }

    public <X extends Throwable> double orElseThrow(Supplier<? extends X> exception) throws X {
        if (!present) throw exception.get();
        return value;
    }

    public void ifPresentOrElse(DoubleConsumer action, Runnable otherwise) {
        if (present) action.accept(value);
        else otherwise.run();
    }

    public boolean equals(Object other) {
        return other instanceof OptionalDouble that && present == that.present && Double.compare(value, that.value) == 0;
    }

    public int hashCode() { return Double.hashCode(value); }
    public String toString() { return present ? "OptionalDouble[" + value + "]" : "OptionalDouble.empty"; }
}
