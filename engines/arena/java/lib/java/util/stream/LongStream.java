package java.util.stream;

import java.util.*;
import java.util.function.*;

/** A sequence of longs that is computed only as far as its terminal operation needs. */
public final class LongStream extends BaseStream<Long, LongStream> {
    /** Gathers the elements of a stream one by one. */
    public static final class Builder implements LongConsumer {
        private long[] values = new long[8];
        private int count;

        Builder() {}

        public void accept(long value) {
            if (count == values.length) values = Arrays.copyOf(values, 2 * count);
            values[count++] = value;
        }

        public Builder add(long value) {
            accept(value);
            return this;
        }

        public LongStream build() { return over(values, 0, count); }
    }

    LongStream(Slot slot, Stage stage) { super(slot, stage); }

    LongStream then(Stage next) { return continuedBy(new LongStream(slot, next)); }
    Long current() { return slot.whole; }

    public static Builder builder() { return new Builder(); }
    public static LongStream empty() { return of(new long[0]); }
    public static LongStream of(long value) { return of(new long[] {value}); }
    public static LongStream of(long... values) { return over(values, 0, values.length); }
    public static LongStream concat(LongStream first, LongStream second) { return first.followedBy(second); }
    public static LongStream iterate(long seed, LongUnaryOperator next) { return iterate(seed, value -> true, next); }

    public static LongStream range(long from, long to) {
        Slot slot = new Slot();
        return new LongStream(slot, Stage.counting(from, to, true, i -> slot.whole = i));
    }

    public static LongStream rangeClosed(long from, long last) {
        return last < Long.MAX_VALUE ? range(from, last + 1) : concat(range(from, last), of(last));
    }

    static LongStream over(long[] array, int from, int to) {
        Slot slot = new Slot();
        return new LongStream(slot, Stage.counting(from, to, false, i -> slot.whole = array[(int) i]));
    }

    public static LongStream iterate(long seed, LongPredicate goesOn, LongUnaryOperator next) {
        Slot slot = new Slot(), last = new Slot();
        return new LongStream(slot, Stage.iterating(() -> slot.whole = last.whole = seed,
                () -> slot.whole = last.whole = next.applyAsLong(last.whole), () -> goesOn.test(last.whole)));
    }

    public static LongStream generate(LongSupplier maker) {
        Slot slot = new Slot();
        return new LongStream(slot, Stage.of(() -> true).each(() -> slot.whole = maker.getAsLong(), false));
    }

    public LongStream filter(LongPredicate test) { return then(take().filter(() -> test.test(slot.whole))); }
    public LongStream takeWhile(LongPredicate test) { return then(take().takeWhile(() -> test.test(slot.whole))); }
    public LongStream dropWhile(LongPredicate test) { return then(take().dropWhile(() -> test.test(slot.whole))); }
    public LongStream peek(LongConsumer action) { return then(take().each(() -> action.accept(slot.whole), true)); }
    public LongStream flatMap(LongFunction<? extends LongStream> f) { return then(take().flatten(slot, () -> f.apply(slot.whole))); }

    public LongStream map(LongUnaryOperator f) { return longs(() -> slot.whole = f.applyAsLong(slot.whole)); }
    public <U> Stream<U> mapToObj(LongFunction<? extends U> f) { return objects(() -> slot.object = f.apply(slot.whole)); }
    public IntStream mapToInt(LongToIntFunction f) { return ints(() -> slot.whole = f.applyAsInt(slot.whole)); }
    public DoubleStream mapToDouble(LongToDoubleFunction f) { return doubles(() -> slot.real = f.applyAsDouble(slot.whole)); }
    public DoubleStream asDoubleStream() { return doubles(() -> slot.real = slot.whole); }
    public Stream<Long> boxed() { return asObjects(); }

    public LongStream sorted() {
        Stage unsorted = take();
        return then(unsorted.sorted(true, () -> {
            long[] all = drain(unsorted);
            Arrays.sort(all);
            return Stage.counting(0, all.length, false, i -> slot.whole = all[(int) i]);
        }));
    }

    private long[] drain(Stage stage) {
        Builder all = new Builder();
        while (stage.advance()) all.accept(slot.whole);
        return Arrays.copyOf(all.values, all.count);
    }

    public void forEach(LongConsumer action) {
        for (Stage all = take(); all.advance(); ) action.accept(slot.whole);
    }

    public void forEachOrdered(LongConsumer action) { forEach(action); }
    public long[] toArray() { return drain(take()); }

    public long reduce(long identity, LongBinaryOperator combine) { return fold(take(), identity, combine); }

    public OptionalLong reduce(LongBinaryOperator combine) {
        Stage all = take();
        return all.advance() ? OptionalLong.of(fold(all, slot.whole, combine)) : OptionalLong.empty();
    }

    private long fold(Stage rest, long result, LongBinaryOperator combine) {
        while (rest.advance()) result = combine.applyAsLong(result, slot.whole);
        return result;
    }

    public <R> R collect(Supplier<R> maker, ObjLongConsumer<R> add, BiConsumer<R, R> combine) {
        R result = maker.get();
        forEach(value -> add.accept(result, value));
        return result;
    }

    public LongSummaryStatistics summaryStatistics() {
        LongSummaryStatistics statistics = new LongSummaryStatistics();
        forEach(statistics);
        return statistics;
    }

    public OptionalDouble average() {
        LongSummaryStatistics statistics = summaryStatistics();
        return statistics.getCount() > 0 ? OptionalDouble.of(statistics.getAverage()) : OptionalDouble.empty();
    }

    public long sum() { return reduce(0, (a, b) -> a + b); }
    public OptionalLong min() { return reduce(Math::min); }
    public OptionalLong max() { return reduce(Math::max); }
    public boolean anyMatch(LongPredicate test) { return take().find(() -> test.test(slot.whole)); }
    public boolean allMatch(LongPredicate test) { return !take().find(() -> !test.test(slot.whole)); }
    public boolean noneMatch(LongPredicate test) { return !anyMatch(test); }
    public OptionalLong findFirst() { return take().advance() ? OptionalLong.of(slot.whole) : OptionalLong.empty(); }
    public OptionalLong findAny() { return findFirst(); }

    public PrimitiveIterator.OfLong iterator() {
        Iterator<Long> each = super.iterator();
        return new PrimitiveIterator.OfLong() {
            public boolean hasNext() { return each.hasNext(); }
            public long nextLong() { return each.next(); }
        };
    }
}
