package java.util.stream;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Iterator;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.function.*;

/** A sequence of doubles that is computed only as far as its terminal operation needs. */
public final class DoubleStream extends BaseStream<Double, DoubleStream> {
    /** Gathers the elements of a stream one by one. */
    public static final class Builder implements DoubleConsumer {
        private double[] values = new double[8];
        private int count;

        Builder() {}

        public void accept(double value) {
            if (count == values.length) values = Arrays.copyOf(values, 2 * count);
            values[count++] = value;
        }

        public Builder add(double value) {
            accept(value);
            return this;
        }

        public DoubleStream build() { return over(values, 0, count); }
    }

    DoubleStream(Slot slot, Stage stage) { super(slot, stage); }

    DoubleStream then(Stage next) { return continuedBy(new DoubleStream(slot, next)); }
    Double current() { return slot.real; }

    public static Builder builder() { return new Builder(); }
    public static DoubleStream empty() { return of(new double[0]); }
    public static DoubleStream of(double value) { return of(new double[] {value}); }
    public static DoubleStream of(double... values) { return over(values, 0, values.length); }
    public static DoubleStream concat(DoubleStream first, DoubleStream second) { return first.followedBy(second); }
    public static DoubleStream iterate(double seed, DoubleUnaryOperator next) { return iterate(seed, value -> true, next); }

    static DoubleStream over(double[] array, int from, int to) {
        Slot slot = new Slot();
        return new DoubleStream(slot, Stage.counting(from, to, false, i -> slot.real = array[(int) i]));
    }

    public static DoubleStream iterate(double seed, DoublePredicate goesOn, DoubleUnaryOperator next) {
        Slot slot = new Slot(), last = new Slot();
        return new DoubleStream(slot, Stage.iterating(() -> slot.real = last.real = seed,
                () -> slot.real = last.real = next.applyAsDouble(last.real), () -> goesOn.test(last.real)));
    }

    public static DoubleStream generate(DoubleSupplier maker) {
        Slot slot = new Slot();
        return new DoubleStream(slot, Stage.of(() -> true).each(() -> slot.real = maker.getAsDouble(), false));
    }

    public DoubleStream filter(DoublePredicate test) { return then(take().filter(() -> test.test(slot.real))); }
    public DoubleStream takeWhile(DoublePredicate test) { return then(take().takeWhile(() -> test.test(slot.real))); }
    public DoubleStream dropWhile(DoublePredicate test) { return then(take().dropWhile(() -> test.test(slot.real))); }
    public DoubleStream peek(DoubleConsumer action) { return then(take().each(() -> action.accept(slot.real), true)); }
    public DoubleStream flatMap(DoubleFunction<? extends DoubleStream> f) { return then(take().flatten(slot, () -> f.apply(slot.real))); }

    public DoubleStream map(DoubleUnaryOperator f) { return doubles(() -> slot.real = f.applyAsDouble(slot.real)); }
    public <U> Stream<U> mapToObj(DoubleFunction<? extends U> f) { return objects(() -> slot.object = f.apply(slot.real)); }
    public IntStream mapToInt(DoubleToIntFunction f) { return ints(() -> slot.whole = f.applyAsInt(slot.real)); }
    public LongStream mapToLong(DoubleToLongFunction f) { return longs(() -> slot.whole = f.applyAsLong(slot.real)); }
    public Stream<Double> boxed() { return asObjects(); }

    public DoubleStream sorted() {
        Stage unsorted = take();
        return then(unsorted.sorted(true, () -> {
            double[] all = drain(unsorted);
            Arrays.sort(all);
            return Stage.counting(0, all.length, false, i -> slot.real = all[(int) i]);
        }));
    }

    private double[] drain(Stage stage) {
        Builder all = new Builder();
        while (stage.advance()) all.accept(slot.real);
        return Arrays.copyOf(all.values, all.count);
    }

    public void forEach(DoubleConsumer action) {
        for (Stage all = take(); all.advance(); ) action.accept(slot.real);
    }

    public void forEachOrdered(DoubleConsumer action) { forEach(action); }
    public double[] toArray() { return drain(take()); }

    public double reduce(double identity, DoubleBinaryOperator combine) { return fold(take(), identity, combine); }

    public OptionalDouble reduce(DoubleBinaryOperator combine) {
        Stage all = take();
        return all.advance() ? OptionalDouble.of(fold(all, slot.real, combine)) : OptionalDouble.empty();
    }

    private double fold(Stage rest, double result, DoubleBinaryOperator combine) {
        while (rest.advance()) result = combine.applyAsDouble(result, slot.real);
        return result;
    }

    public <R> R collect(Supplier<R> maker, ObjDoubleConsumer<R> add, BiConsumer<R, R> combine) {
        R result = maker.get();
        forEach(value -> add.accept(result, value));
        return result;
    }

    public DoubleSummaryStatistics summaryStatistics() {
        DoubleSummaryStatistics statistics = new DoubleSummaryStatistics();
        forEach(statistics);
        return statistics;
    }

    public OptionalDouble average() {
        DoubleSummaryStatistics statistics = summaryStatistics();
        return statistics.getCount() > 0 ? OptionalDouble.of(statistics.getAverage()) : OptionalDouble.empty();
    }

    public double sum() { return summaryStatistics().getSum(); }
    public OptionalDouble min() { return reduce(Math::min); }
    public OptionalDouble max() { return reduce(Math::max); }
    public boolean anyMatch(DoublePredicate test) { return take().find(() -> test.test(slot.real)); }
    public boolean allMatch(DoublePredicate test) { return !take().find(() -> !test.test(slot.real)); }
    public boolean noneMatch(DoublePredicate test) { return !anyMatch(test); }
    public OptionalDouble findFirst() { return take().advance() ? OptionalDouble.of(slot.real) : OptionalDouble.empty(); }
    public OptionalDouble findAny() { return findFirst(); }

    public PrimitiveIterator.OfDouble iterator() {
        Iterator<Double> each = super.iterator();
        return new PrimitiveIterator.OfDouble() {
            public boolean hasNext() { return each.hasNext(); }
            public double nextDouble() { return each.next(); }
        };
    }
}
