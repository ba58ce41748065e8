package java.util.stream;

import java.util.*;
import java.util.function.*;

/** The usual collectors. No stream is ever split here, so they have no way to combine two containers. */
public final class Collectors {
    private Collectors() {}

    record Parts<T, A, R>(Supplier<A> supplier, BiConsumer<A, T> accumulator, BinaryOperator<A> combiner, Function<A, R> finisher,
            Set<Collector.Characteristics> characteristics) implements Collector<T, A, R> {
        public Set<Collector.Characteristics> characteristics() { return characteristics == null ? Set.of() : characteristics; }
    }

    private static <T, A, R> Collector<T, A, R> of(Supplier<A> maker, BiConsumer<A, T> add, Function<A, R> finish) {
        return new Parts<T, A, R>(maker, add, (a, b) -> { throw new UnsupportedOperationException(); }, finish, null);
    }

    private static <T, A> Collector<T, A, A> into(Supplier<A> maker, BiConsumer<A, T> add) {
        return Collectors.<T, A, A>of(maker, add, all -> all);
    }

    /** A user's collector that says it needs no finisher may well have none. */
    static <A, R> Function<A, R> finisherOf(Collector<?, A, R> collector) {
        boolean needsNone = !(collector instanceof Parts) && collector.characteristics().contains(Collector.Characteristics.IDENTITY_FINISH);
        return needsNone ? all -> (R) all : collector.finisher();
    }

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> maker) {
        return Collectors.<T, C>into(maker, (all, element) -> all.add(element));
    }

    public static <T> Collector<T, ?, List<T>> toList() { return Collectors.<T, List<T>>toCollection(ArrayList::new); }
    public static <T> Collector<T, ?, Set<T>> toSet() { return Collectors.<T, Set<T>>toCollection(HashSet::new); }
    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() { return collectingAndThen(Collectors.<T>toList(), List::copyOf); }
    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() { return collectingAndThen(Collectors.<T>toList(), Set::copyOf); }

    public static Collector<CharSequence, ?, String> joining() { return joining(""); }
    public static Collector<CharSequence, ?, String> joining(CharSequence delimiter) { return joining(delimiter, "", ""); }

    public static Collector<CharSequence, ?, String> joining(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        return Collectors.<CharSequence, StringJoiner, String>of(
                () -> new StringJoiner(delimiter, prefix, suffix), StringJoiner::add, StringJoiner::toString);
    }

    public static <T, A, R, S> Collector<T, A, S> collectingAndThen(Collector<T, A, R> first, Function<R, S> finish) {
        return Collectors.<T, A, S>of(first.supplier(), first.accumulator(), finisherOf(first).andThen(finish));
    }

    public static <T, U, A, R> Collector<T, ?, R> mapping(Function<? super T, ? extends U> f, Collector<? super U, A, R> next) {
        BiConsumer<A, ? super U> add = next.accumulator();
        return Collectors.<T, A, R>of(next.supplier(), (all, element) -> add.accept(all, f.apply(element)), finisherOf(next));
    }

    public static <T, U, A, R> Collector<T, ?, R> flatMapping(Function<? super T, ? extends Stream<? extends U>> f,
            Collector<? super U, A, R> next) {
        BiConsumer<A, ? super U> add = next.accumulator();
        return Collectors.<T, A, R>of(next.supplier(), (all, element) -> {
            try (Stream<? extends U> parts = f.apply(element)) {
                if (parts != null) parts.forEach(part -> add.accept(all, part));
            }
        }, finisherOf(next));
    }

    public static <T, A, R> Collector<T, ?, R> filtering(Predicate<? super T> test, Collector<? super T, A, R> next) {
        BiConsumer<A, ? super T> add = next.accumulator();
        return Collectors.<T, A, R>of(next.supplier(), (all, element) -> {
            if (test.test(element)) add.accept(all, element);
        }, finisherOf(next));
    }

    public static <T, R, S, U> Collector<T, ?, U> teeing(Collector<? super T, ?, R> first, Collector<? super T, ?, S> second,
            BiFunction<? super R, ? super S, U> merge) {
        Collector<T, Object, R> a = (Collector<T, Object, R>) first;
        Collector<T, Object, S> b = (Collector<T, Object, S>) second;
        return Collectors.<T, Object[], U>of(() -> new Object[] {a.supplier().get(), b.supplier().get()}, (both, element) -> {
            a.accumulator().accept(both[0], element);
            b.accumulator().accept(both[1], element);
        }, both -> merge.apply(finisherOf(a).apply(both[0]), finisherOf(b).apply(both[1])));
    }

    public static <T> Collector<T, ?, Long> counting() {
        return Collectors.<T, Slot, Long>of(Slot::new, (count, element) -> count.whole++, count -> count.whole);
    }

    public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(ToIntFunction<? super T> f) {
        return Collectors.<T, IntSummaryStatistics>into(IntSummaryStatistics::new, (all, element) -> all.accept(f.applyAsInt(element)));
    }

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> f) {
        return collectingAndThen(Collectors.<T>summarizingInt(f), all -> (int) all.getSum());
    }

    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> f) {
        return collectingAndThen(Collectors.<T>summarizingInt(f), all -> all.getAverage());
    }

    public static <T> Collector<T, ?, LongSummaryStatistics> summarizingLong(ToLongFunction<? super T> f) {
        return Collectors.<T, LongSummaryStatistics>into(LongSummaryStatistics::new, (all, element) -> all.accept(f.applyAsLong(element)));
    }

    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> f) {
        return collectingAndThen(Collectors.<T>summarizingLong(f), all -> all.getSum());
    }

    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> f) {
        return collectingAndThen(Collectors.<T>summarizingLong(f), all -> all.getAverage());
    }

    public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(ToDoubleFunction<? super T> f) {
        return Collectors.<T, DoubleSummaryStatistics>into(DoubleSummaryStatistics::new, (all, element) -> all.accept(f.applyAsDouble(element)));
    }

    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> f) {
        return collectingAndThen(Collectors.<T>summarizingDouble(f), all -> all.getSum());
    }

    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> f) {
        return collectingAndThen(Collectors.<T>summarizingDouble(f), all -> all.getAverage());
    }

    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) { return reducing(BinaryOperator.<T>minBy(order)); }
    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) { return reducing(BinaryOperator.<T>maxBy(order)); }

    public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> combine) {
        return Collectors.<T, Slot, Optional<T>>of(Slot::new,
                (result, element) -> result.object = result.whole++ == 0 ? element : combine.apply((T) result.object, element),
                result -> Optional.ofNullable((T) result.object));
    }

    public static <T> Collector<T, ?, T> reducing(T identity, BinaryOperator<T> combine) {
        return Collectors.<T, T>reducing(identity, element -> element, combine);
    }

    public static <T, U> Collector<T, ?, U> reducing(U identity, Function<? super T, ? extends U> f, BinaryOperator<U> combine) {
        return Collectors.<T, Object[], U>of(() -> new Object[] {identity},
                (result, element) -> result[0] = combine.apply((U) result[0], f.apply(element)), result -> (U) result[0]);
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> key) {
        return groupingBy(key, Collectors.<T>toList());
    }

    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(Function<? super T, ? extends K> key, Collector<? super T, A, D> next) {
        return Collectors.<T, K, D, A, Map<K, D>>groupingBy(key, HashMap::new, next);
    }

    /** The map holds the containers of the groups until the end, when their results take their places. */
    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(Function<? super T, ? extends K> key, Supplier<M> maker,
            Collector<? super T, A, D> next) {
        BiConsumer<A, ? super T> add = next.accumulator();
        Function<K, Object> start = name -> next.supplier().get();
        Function<A, D> finish = finisherOf(next);
        return Collectors.<T, Map<K, Object>, M>of(() -> (Map<K, Object>) maker.get(), (groups, element) -> {
            K name = Objects.requireNonNull(key.apply(element), "element cannot be mapped to a null key");
            add.accept((A) groups.computeIfAbsent(name, start), element);
        }, groups -> {
            groups.replaceAll((name, group) -> finish.apply((A) group));
            return (M) groups;
        });
    }

    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> test) {
        return partitioningBy(test, Collectors.<T>toList());
    }

    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(Predicate<? super T> test, Collector<? super T, A, D> next) {
        return Collectors.<T, Boolean, D, A, Map<Boolean, D>>groupingBy(test::test, () -> {
            Map<Boolean, Object> both = new LinkedHashMap<Boolean, Object>();
            both.put(false, next.supplier().get());
            both.put(true, next.supplier().get());
            return (Map<Boolean, D>) both;
        }, next);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return Collectors.<T, Map<K, U>>into(HashMap::new, (map, element) -> {
            K name = key.apply(element);
            U given = Objects.requireNonNull(value.apply(element)), old = map.putIfAbsent(name, given);
            if (old != null) throw new IllegalStateException("Duplicate key " + name + " (attempted merging values " + old + " and " + given + ")");
        });
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<? super T, ? extends K> key, Function<? super T, ? extends U> value,
            BinaryOperator<U> merge) {
        return Collectors.<T, K, U, Map<K, U>>toMap(key, value, merge, HashMap::new);
    }

    public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value, BinaryOperator<U> merge, Supplier<M> maker) {
        return Collectors.<T, M>into(maker, (map, element) -> map.merge(key.apply(element), value.apply(element), merge));
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value) {
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value), Map::copyOf);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value, BinaryOperator<U> merge) {
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value, merge), Map::copyOf);
    }
}
