package java.util.stream;

import java.util.*;
import java.util.function.*;

/** A sequence of ints that is computed only as far as its terminal operation needs. */
public final class IntStream extends BaseStream<Integer, IntStream> {
    /** Gathers the elements of a stream one by one. */
    public static final class Builder implements IntConsumer {
        private int[] values = new int[8];
        private int count;

        Builder() {}

        public void accept(int value) {
            if (count == values.length) values = Arrays.copyOf(values, 2 * count);
            values[count++] = value;
        }

        public Builder add(int value) {
            accept(value);
            return this;
        }

        public IntStream build() { return over(values, 0, count); }
    }

    IntStream(Slot slot, Stage stage) { super(slot, stage); }

    IntStream then(Stage next) { return continuedBy(new IntStream(slot, next)); }
    Integer current() { return (int) slot.whole; }

    public static Builder builder() { return new Builder(); }
    public static IntStream empty() { return of(new int[0]); }
    public static IntStream of(int value) { return of(new int[] {value}); }
    public static IntStream of(int... values) { return over(values, 0, values.length); }
    public static IntStream concat(IntStream first, IntStream second) { return first.followedBy(second); }
    public static IntStream iterate(int seed, IntUnaryOperator next) { return iterate(seed, value -> true, next); }

    public static IntStream range(int from, int to) { return counting(from, to); }
    public static IntStream rangeClosed(int from, int last) { return counting(from, last + 1L); }

    private static IntStream counting(long from, long to) {
        Slot slot = new Slot();
        return new IntStream(slot, Stage.counting(from, to, true, i -> slot.whole = i));
    }

    static IntStream over(int[] array, int from, int to) {
        Slot slot = new Slot();
        return new IntStream(slot, Stage.counting(from, to, false, i -> slot.whole = array[(int) i]));
    }

    public static IntStream iterate(int seed, IntPredicate goesOn, IntUnaryOperator next) {
        Slot slot = new Slot(), last = new Slot();
        return new IntStream(slot, Stage.iterating(() -> slot.whole = last.whole = seed,
                () -> slot.whole = last.whole = next.applyAsInt((int) last.whole), () -> goesOn.test((int) last.whole)));
    }

    public static IntStream generate(IntSupplier maker) {
        Slot slot = new Slot();
        return new IntStream(slot, Stage.of(() -> true).each(() -> slot.whole = maker.getAsInt(), false));
    }

    public IntStream filter(IntPredicate test) { return then(take().filter(() -> test.test((int) slot.whole))); }
    public IntStream takeWhile(IntPredicate test) { return then(take().takeWhile(() -> test.test((int) slot.whole))); }
    public IntStream dropWhile(IntPredicate test) { return then(take().dropWhile(() -> test.test((int) slot.whole))); }
    public IntStream peek(IntConsumer action) { return then(take().each(() -> action.accept((int) slot.whole), true)); }
    public IntStream flatMap(IntFunction<? extends IntStream> f) { return then(take().flatten(slot, () -> f.apply((int) slot.whole))); }

    public IntStream map(IntUnaryOperator f) { return ints(() -> slot.whole = f.applyAsInt((int) slot.whole)); }
    public <U> Stream<U> mapToObj(IntFunction<? extends U> f) { return objects(() -> slot.object = f.apply((int) slot.whole)); }
    public LongStream mapToLong(IntToLongFunction f) { return longs(() -> slot.whole = f.applyAsLong((int) slot.whole)); }
    public DoubleStream mapToDouble(IntToDoubleFunction f) { return doubles(() -> slot.real = f.applyAsDouble((int) slot.whole)); }
    public LongStream asLongStream() { return continuedBy(new LongStream(slot, take())); }
    public DoubleStream asDoubleStream() { return doubles(() -> slot.real = slot.whole); }
    public Stream<Integer> boxed() { return asObjects(); }

    public IntStream sorted() {
        Stage unsorted = take();
        return then(unsorted.sorted(true, () -> {
            int[] all = drain(unsorted);
            Arrays.sort(all);
            return Stage.counting(0, all.length, false, i -> slot.whole = all[(int) i]);
        }));
    }

    private int[] drain(Stage stage) {
        Builder all = new Builder();
        while (stage.advance()) all.accept((int) slot.whole);
        return Arrays.copyOf(all.values, all.count);
    }

    public void forEach(IntConsumer action) {
        for (Stage all = take(); all.advance(); ) action.accept((int) slot.whole);
    }

    public void forEachOrdered(IntConsumer action) { forEach(action); }
    public int[] toArray() { return drain(take()); }

    public int reduce(int identity, IntBinaryOperator combine) { return fold(take(), identity, combine); }

    public OptionalInt reduce(IntBinaryOperator combine) {
        Stage all = take();
        return all.advance() ? OptionalInt.of(fold(all, (int) slot.whole, combine)) : OptionalInt.empty();
    }

    private int fold(Stage rest, int result, IntBinaryOperator combine) {
        while (rest.advance()) result = combine.applyAsInt(result, (int) slot.whole);
        return result;
    }

    public <R> R collect(Supplier<R> maker, ObjIntConsumer<R> add, BiConsumer<R, R> combine) {
        R result = maker.get();
        forEach(value -> add.accept(result, value));
        return result;
    }

    public IntSummaryStatistics summaryStatistics() {
        IntSummaryStatistics statistics = new IntSummaryStatistics();
        forEach(statistics);
        return statistics;
    }

    public OptionalDouble average() {
        IntSummaryStatistics statistics = summaryStatistics();
        return statistics.getCount() > 0 ? OptionalDouble.of(statistics.getAverage()) : OptionalDouble.empty();
    }

    public int sum() { return reduce(0, (a, b) -> a + b); }
    public OptionalInt min() { return reduce(Math::min); }
    public OptionalInt max() { return reduce(Math::max); }
    public boolean anyMatch(IntPredicate test) { return take().find(() -> test.test((int) slot.whole)); }
    public boolean allMatch(IntPredicate test) { return !take().find(() -> !test.test((int) slot.whole)); }
    public boolean noneMatch(IntPredicate test) { return !anyMatch(test); }
    public OptionalInt findFirst() { return take().advance() ? OptionalInt.of((int) slot.whole) : OptionalInt.empty(); }
    public OptionalInt findAny() { return findFirst(); }

    public PrimitiveIterator.OfInt iterator() {
        Iterator<Integer> each = super.iterator();
        return new PrimitiveIterator.OfInt() {
            public boolean hasNext() { return each.hasNext(); }
            public int nextInt() { return each.next(); }
        };
    }
}
