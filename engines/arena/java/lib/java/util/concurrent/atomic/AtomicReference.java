package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** A variable that a lambda can change. */
public class AtomicReference<V> implements Serializable {
    private V value;

    public AtomicReference() {}
    public AtomicReference(V value) { this.value = value; }

    public final V get() { return value; }
    public final void set(V next) { value = next; }
    public final V updateAndGet(UnaryOperator<V> f) { return value = f.apply(value); }
    public final V getAndUpdate(UnaryOperator<V> f) { return getAndSet(f.apply(value)); }
    public final V accumulateAndGet(V x, BinaryOperator<V> f) { return value = f.apply(value, x); }

    public final V getAndSet(V next) {
        V old = value;
        value = next;
        return old;
    }

    public final boolean compareAndSet(V expected, V next) { return getAndSet(value == expected ? next : value) == expected; }
    public String toString() { return "" + value; }
}
