package java.util.concurrent.atomic;

import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** A counter that a lambda can change. */
public class AtomicInteger extends Number {
    private int value;

    public AtomicInteger() {}
    public AtomicInteger(int value) { this.value = value; }

    public final int get() { return value; }
    public final void set(int next) { value = next; }
    public final int incrementAndGet() { return ++value; }
    public final int decrementAndGet() { return --value; }
    public final int getAndIncrement() { return value++; }
    public final int getAndDecrement() { return value--; }
    public final int addAndGet(int amount) { return value += amount; }
    public final int getAndAdd(int amount) { return getAndSet(value + amount); }
    public final int updateAndGet(IntUnaryOperator f) { return value = f.applyAsInt(value); }
    public final int getAndUpdate(IntUnaryOperator f) { return getAndSet(f.applyAsInt(value)); }
    public final int accumulateAndGet(int x, IntBinaryOperator f) { return value = f.applyAsInt(value, x); }

    public final int getAndSet(int next) {
        int old = value;
        value = next;
        return old;
    }

    public final boolean compareAndSet(int expected, int next) { return getAndSet(value == expected ? next : value) == expected; }

    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return "" + value; }
}
