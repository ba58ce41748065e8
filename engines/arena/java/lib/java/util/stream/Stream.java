package java.util.stream;

import java.util.*;
import java.util.function.*;

/** A sequence of objects that is computed only as far as its terminal operation needs. */
public final class Stream<T> extends BaseStream<T, Stream<T>> {
    /** Gathers the elements of a stream one by one. */
    public interface Builder<T> extends Consumer<T> {
        Stream<T> build();

        default Builder<T> add(T element) {
            accept(element);
            return this;
        }
    }

    Stream(Slot slot, Stage stage) { super(slot, stage); }

    Stream<T> then(Stage next) { return continuedBy(new Stream<T>(slot, next)); }
    T current() { return (T) slot.object; }

    public static <T> Stream<T> empty() { return over(new Object[0], 0, 0); }
    public static <T> Stream<T> of(T element) { return over(new Object[] {element}, 0, 1); }
    public static <T> Stream<T> of(T... elements) { return over(elements, 0, elements.length); }
    public static <T> Stream<T> ofNullable(T element) { return over(new Object[] {element}, 0, element == null ? 0 : 1); }
    public static <T> Stream<T> iterate(T seed, UnaryOperator<T> next) { return iterate(seed, element -> true, next); }

    static <T> Stream<T> over(Object[] array, int from, int to) {
        Slot slot = new Slot();
        return new Stream<T>(slot, Stage.counting(from, to, false, i -> slot.object = array[(int) i]));
    }

    /** Looks at the elements only when the first is needed, so that changes up to then count. */
    static <T> Stream<T> over(Iterable<? extends T> elements) {
        Slot slot = new Slot();
        return new Stream<T>(slot, new Stage() {
            Iterator<? extends T> each;

            long size() { return elements instanceof Collection<?> all ? all.size() : -1; }
            boolean isSorted() { return elements instanceof SortedSet<?> set && set.comparator() == null; }

            boolean advance() {
                if (each == null) each = elements.iterator();
                if (!each.hasNext()) return false;
                slot.object = each.next();
                return true;
            }
        });
    }

    public static <T> Stream<T> iterate(T seed, Predicate<? super T> goesOn, UnaryOperator<T> next) {
        Slot slot = new Slot(), last = new Slot();
        return new Stream<T>(slot, Stage.iterating(() -> slot.object = last.object = seed,
                () -> slot.object = last.object = next.apply((T) last.object), () -> goesOn.test((T) last.object)));
    }

    public static <T> Stream<T> generate(Supplier<? extends T> maker) {
        Slot slot = new Slot();
        return new Stream<T>(slot, Stage.of(() -> true).each(() -> slot.object = maker.get(), false));
    }

    public static <T> Stream<T> concat(Stream<? extends T> first, Stream<? extends T> second) {
        return ((Stream<T>) first).followedBy((Stream<T>) second);
    }

    public static <T> Builder<T> builder() {
        List<T> elements = new ArrayList<T>();
        return new Builder<T>() {
            public void accept(T element) { elements.add(element); }
            public Stream<T> build() { return elements.stream(); }
        };
    }

    public Stream<T> filter(Predicate<? super T> test) { return then(take().filter(() -> test.test((T) slot.object))); }
    public Stream<T> takeWhile(Predicate<? super T> test) { return then(take().takeWhile(() -> test.test((T) slot.object))); }
    public Stream<T> dropWhile(Predicate<? super T> test) { return then(take().dropWhile(() -> test.test((T) slot.object))); }
    public Stream<T> peek(Consumer<? super T> action) { return then(take().each(() -> action.accept((T) slot.object), true)); }

    public <R> Stream<R> map(Function<? super T, ? extends R> f) { return objects(() -> slot.object = f.apply((T) slot.object)); }
    public IntStream mapToInt(ToIntFunction<? super T> f) { return ints(() -> slot.whole = f.applyAsInt((T) slot.object)); }
    public LongStream mapToLong(ToLongFunction<? super T> f) { return longs(() -> slot.whole = f.applyAsLong((T) slot.object)); }
    public DoubleStream mapToDouble(ToDoubleFunction<? super T> f) { return doubles(() -> slot.real = f.applyAsDouble((T) slot.object)); }

    private Stage flatten(Function<? super T, ? extends BaseStream<?, ?>> f) { return take().flatten(slot, () -> f.apply(current())); }

    public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> f) { return continuedBy(new Stream<R>(slot, flatten(f))); }
    public IntStream flatMapToInt(Function<? super T, ? extends IntStream> f) { return continuedBy(new IntStream(slot, flatten(f))); }
    public LongStream flatMapToLong(Function<? super T, ? extends LongStream> f) { return continuedBy(new LongStream(slot, flatten(f))); }

    public DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> f) {
        return continuedBy(new DoubleStream(slot, flatten(f)));
    }

    public <R> Stream<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>> expand) {
        return this.<R>flatMap(element -> {
            Builder<R> results = builder();
            expand.accept(element, results);
            return results.build();
        });
    }

    public Stream<T> sorted() { return sortedBy(null); }
    public Stream<T> sorted(Comparator<? super T> order) { return sortedBy(Objects.requireNonNull(order)); }

    private Stream<T> sortedBy(Comparator<? super T> order) {
        Stage unsorted = take();
        return then(unsorted.sorted(order == null, () -> {
            List<T> all = drain(unsorted);
            all.sort(order);
            return Stage.counting(0, all.size(), false, i -> slot.object = all.get((int) i));
        }));
    }

    private List<T> drain(Stage stage) {
        ArrayList<T> all = new ArrayList<T>();
        while (stage.advance()) all.add((T) slot.object);
        return all;
    }

    public void forEach(Consumer<? super T> action) {
        for (Stage all = take(); all.advance(); ) action.accept((T) slot.object);
    }

    public void forEachOrdered(Consumer<? super T> action) { forEach(action); }
    public List<T> toList() { return Collections.unmodifiableList(drain(take())); }
    public Object[] toArray() { return drain(take()).toArray(); }

    public <A> A[] toArray(IntFunction<A[]> maker) {
        List<T> all = drain(take());
        return all.toArray(maker.apply(all.size()));
    }

    public T reduce(T identity, BinaryOperator<T> combine) { return this.<T>reduce(identity, combine, combine); }

    public <U> U reduce(U identity, BiFunction<U, ? super T, U> add, BinaryOperator<U> combine) {
        for (Stage all = take(); all.advance(); ) identity = add.apply(identity, (T) slot.object);
        return identity;
    }

    public Optional<T> reduce(BinaryOperator<T> combine) {
        Stage all = take();
        if (!all.advance()) return Optional.empty();
        T result = current();
        while (all.advance()) result = combine.apply(result, (T) slot.object);
        return Optional.of(result);
    }

    public <R> R collect(Supplier<R> maker, BiConsumer<R, ? super T> add, BiConsumer<R, R> combine) {
        Stage all = take();
        R result = maker.get();
        while (all.advance()) add.accept(result, (T) slot.object);
        return result;
    }

    public <R, A> R collect(Collector<? super T, A, R> collector) {
        return Collectors.finisherOf(collector).apply(this.<A>collect(collector.supplier(), collector.accumulator(), null));
    }

    public Optional<T> min(Comparator<? super T> order) { return reduce(BinaryOperator.<T>minBy(order)); }
    public Optional<T> max(Comparator<? super T> order) { return reduce(BinaryOperator.<T>maxBy(order)); }
    public boolean anyMatch(Predicate<? super T> test) { return take().find(() -> test.test((T) slot.object)); }
    public boolean allMatch(Predicate<? super T> test) { return !take().find(() -> !test.test((T) slot.object)); }
    public boolean noneMatch(Predicate<? super T> test) { return !anyMatch(test); }
    public Optional<T> findFirst() { return take().advance() ? Optional.<T>of(current()) : Optional.<T>empty(); }
    public Optional<T> findAny() { return findFirst(); }
    public Spliterator<T> spliterator() { return Spliterators.spliteratorUnknownSize(iterator(), 0); }
}
