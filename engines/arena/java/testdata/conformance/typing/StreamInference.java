import java.util.*;
import java.util.function.*;
import java.util.stream.*;
import static java.util.stream.Collectors.*;
import static java.util.Comparator.*;

/** Pipelines as they are written in class, above all as arguments of overloaded methods. */
public class StreamInference {
    record Pupil(String name, int age, double mark, List<String> courses) { }
    sealed interface Event { }
    record Move(int cells) implements Event { }
    record Say(String text) implements Event { }

    static <T, K extends Comparable<K>> SortedMap<K, Long> tally(Collection<? extends T> all, Function<? super T, K> key) {
        return all.stream().collect(groupingBy(key, TreeMap::new, counting()));
    }

    static <T> Collector<T, ?, List<T>> backwards() { return collectingAndThen(toCollection(ArrayList::new), list -> list.reversed()); }

    static <T> Stream<List<T>> subsets(List<T> all) {
        if (all.isEmpty()) return Stream.of(List.of());
        return subsets(all.subList(1, all.size())).flatMap(rest -> Stream.of(rest, Stream.concat(Stream.of(all.getFirst()), rest.stream()).toList()));
    }

    public static void main(String[] args) {
        var pupils = List.of(new Pupil("A", 17, 1.7, List.of("IF", "M")), new Pupil("B", 16, 2.3, List.of("IF")), new Pupil("C", 17, 3, List.of("D", "M")));
        System.out.println(pupils.stream().collect(groupingBy(Pupil::age, TreeMap::new, counting())).toString());
        System.out.println((Object) pupils.stream().map(Pupil::name).collect(toCollection(TreeSet::new)));
        System.out.printf("%s %d%n", pupils.stream().collect(groupingBy(p -> p.age() > 16, TreeMap::new, mapping(p -> p.name(), joining()))),
                pupils.stream().collect(summingInt(p -> p.age())));
        System.out.println(pupils.stream().collect(groupingBy(p -> p.age(), summarizingDouble(p -> p.mark()))).get(17).getMax());
        System.out.println(pupils.stream().collect(counting()) + " " + pupils.stream().collect(averagingInt(Pupil::age)));
        System.out.println(pupils.stream().collect(partitioningBy(p -> p.mark() < 2, mapping(Pupil::name, toList()))));
        System.out.println(pupils.stream().collect(toMap(p -> p.name(), p -> p.courses().size())));
        System.out.println(pupils.stream().flatMap(p -> p.courses().stream().map(c -> Map.entry(c, p.name())))
                .collect(groupingBy(Map.Entry::getKey, mapping(e -> e.getValue().toLowerCase(), joining("+")))));
        System.out.println(pupils.stream().sorted(comparing(Pupil::age).reversed().thenComparing(Pupil::name, reverseOrder())).map(Pupil::name).toList());
        System.out.println(pupils.stream().sorted(comparingDouble(p -> -p.mark())).map(p -> p.name()).findFirst().orElse("none"));
        System.out.println(pupils.stream().sorted(Comparator.comparing((Pupil p) -> p.courses().size()).thenComparing(p -> p.name())).findFirst().get().name());
        System.out.println(pupils.stream().map(Pupil::age).reduce(0, Integer::sum) + pupils.stream().map(Pupil::age).max(naturalOrder()).get());
        System.out.println(pupils.stream().map(Pupil::age).max(Integer::compare).orElse(0) + pupils.stream().map(Pupil::mark).reduce(0.0, Math::max));
        System.out.println(pupils.stream().map(Pupil::age).map(String::valueOf).collect(joining(",")));
        System.out.println(pupils.stream().collect(groupingBy(Pupil::age, collectingAndThen(toList(), List::size))));
        System.out.println(pupils.stream().collect(groupingBy(Pupil::age, reducing(0.0, Pupil::mark, Double::sum))));
        System.out.println(pupils.stream().collect(groupingBy(Pupil::age, flatMapping(p -> p.courses().stream(), toCollection(TreeSet::new)))));
        System.out.println(pupils.stream().collect(groupingBy(Pupil::age, collectingAndThen(minBy(comparingDouble(Pupil::mark)), Optional::get))).get(17).name());
        System.out.println(pupils.stream().collect(groupingBy(Pupil::age)).entrySet().stream().sorted(Map.Entry.comparingByKey(reverseOrder()))
                .collect(toMap(Map.Entry::getKey, e -> e.getValue().stream().mapToDouble(Pupil::mark).average().orElse(0), (a, b) -> a, LinkedHashMap::new)).keySet());
        System.out.println(pupils.stream().map(p -> new Object() { final int twice = 2 * p.age(); }).mapToInt(o -> o.twice).sum());
        System.out.println(tally(pupils, p -> p.courses().size()) + " " + Stream.of(1, 2, 3).collect(backwards()) + " " + subsets(List.of(1, 2)).toList());
        System.out.println(String.join(";", pupils.stream().map(Pupil::name).collect(toList())) + new ArrayList<>(pupils.stream().map(Pupil::age).collect(toSet())));
        List<Event> events = Stream.of(new Move(2), new Say("hi"), new Move(3)).collect(toList());
        System.out.println(events.stream().filter(Move.class::isInstance).map(Move.class::cast).mapToInt(Move::cells).sum());
        System.out.println(events.stream().map(e -> switch (e) { case Move(int n) -> n; case Say(String s) -> s.length(); }).collect(summingInt(n -> n)));
        System.out.println(events.stream().flatMap(e -> e instanceof Say s ? Stream.of(s.text()) : Stream.empty()).toList());
        System.out.println(Stream.<Function<Integer, Integer>>of(n -> n + 1, n -> n * 2).reduce(Function.identity(), Function::andThen).apply(3));
        System.out.println(Stream.of(Optional.of(1), Optional.<Integer>empty()).flatMap(Optional::stream).toList());
        System.out.println(Arrays.deepToString(IntStream.range(0, 2).mapToObj(i -> IntStream.range(0, 2).map(j -> i * j).toArray()).toArray(int[][]::new)));
        Map<Boolean, Map<Integer, Set<String>>> nested = pupils.stream().collect(partitioningBy(p -> p.mark() > 2, groupingBy(Pupil::age, mapping(Pupil::name, toSet()))));
        Set<? extends CharSequence> names = pupils.stream().map(Pupil::name).collect(toCollection(() -> new TreeSet<String>(reverseOrder())));
        double span = pupils.stream().collect(teeing(maxBy(comparing(Pupil::mark)), minBy(comparing(Pupil::mark)), (a, b) -> a.get().mark() - b.get().mark()));
        System.out.println(nested + " " + names.stream().collect(joining()) + " " + span);
        System.out.println(pupils.stream().collect(teeing(counting(), summingInt(Pupil::age), (n, sum) -> sum / n)).toString());
        System.out.println(new StringBuilder().append(pupils.stream().map(Pupil::name).collect(toList())));
    }
}
