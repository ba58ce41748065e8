package java.util.concurrent.atomic;

import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/** A counter that a lambda can change. */
public class AtomicLong extends Number {
    private long value;

    public AtomicLong() {}
    public AtomicLong(long value) { this.value = value; }

    public final long get() { return value; }
    public final void set(long next) { value = next; }
    public final long incrementAndGet() { return ++value; }
    public final long decrementAndGet() { return --value; }
    public final long getAndIncrement() { return value++; }
    public final long getAndDecrement() { return value--; }
    public final long addAndGet(long amount) { return value += amount; }
    public final long getAndAdd(long amount) { return getAndSet(value + amount); }
    public final long updateAndGet(LongUnaryOperator f) { return value = f.applyAsLong(value); }
    public final long getAndUpdate(LongUnaryOperator f) { return getAndSet(f.applyAsLong(value)); }
    public final long accumulateAndGet(long x, LongBinaryOperator f) { return value = f.applyAsLong(value, x); }

    public final long getAndSet(long next) {
        long old = value;
        value = next;
        return old;
    }

    public final boolean compareAndSet(long expected, long next) { return getAndSet(value == expected ? next : value) == expected; }

    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return "" + value; }
}
