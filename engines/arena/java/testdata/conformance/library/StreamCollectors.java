import java.util.*;
import java.util.concurrent.Callable;
import java.util.function.*;
import java.util.stream.*;

/** The collectors, and the inference that their types need. */
public class StreamCollectors {
    enum Kind { ICE, MUD }
    record Find(String place, int water, Kind kind) { }

    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

    static void attempt(Callable<?> call) {
        try {
            System.out.println(call.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        List<Find> finds = List.of(new Find("Krater", 120, Kind.ICE), new Find("Tal", 80, Kind.MUD), new Find("Krater", 55, Kind.MUD), new Find("Hang", 300, Kind.ICE));
        show(finds.stream().collect(Collectors.groupingBy(Find::place)), finds.stream().collect(Collectors.groupingBy(f -> f.place().length(), Collectors.counting())));
        Map<Kind, Map<String, List<Integer>>> nested = finds.stream().collect(Collectors.groupingBy(Find::kind, () -> new EnumMap<>(Kind.class),
                Collectors.groupingBy(Find::place, TreeMap::new, Collectors.mapping(Find::water, Collectors.toList()))));
        show(nested, finds.stream().collect(Collectors.partitioningBy(f -> f.water() > 999, Collectors.averagingInt(Find::water))));
        show(finds.stream().map(Find::water).collect(Collectors.partitioningBy(w -> w > 100)).get(true), finds.stream().map(Find::place).collect(Collectors.toSet()));
        show(finds.stream().collect(Collectors.toMap(Find::place, Find::water, Integer::sum)), finds.stream().collect(Collectors.toMap(Find::water, f -> f.kind())));
        var ordered = finds.stream().sorted(Comparator.comparing(Find::water).reversed()).collect(Collectors.toMap(Find::place, Function.identity(), (a, b) -> a, LinkedHashMap::new));
        show(ordered.keySet(), ordered.get("Krater").water(), finds.stream().map(Find::place).collect(Collectors.toCollection(TreeSet::new)).first());
        show(finds.stream().collect(Collectors.groupingBy(Find::place, TreeMap::new, Collectors.collectingAndThen(Collectors.maxBy(Comparator.comparingInt(Find::water)), best -> best.get().water()))));
        show(finds.stream().collect(Collectors.summarizingInt(Find::water)), finds.stream().collect(Collectors.summingDouble(f -> f.water() / 10.0)));
        show(finds.stream().collect(Collectors.summingLong(Find::water)), finds.stream().collect(Collectors.reducing(0, Find::water, Math::max)));
        show("" + finds.stream().collect(Collectors.teeing(Collectors.counting(), Collectors.minBy(Comparator.comparing(Find::place)), (n, first) -> n + " " + first.get().place())));
        show(finds.stream().collect(Collectors.groupingBy(Find::place, Collectors.filtering(f -> f.kind() == Kind.ICE, Collectors.mapping(f -> "" + f.water(), Collectors.joining("+"))))));
        show(finds.stream().collect(Collectors.flatMapping(f -> f.place().chars().limit(1).boxed(), Collectors.toUnmodifiableList())));
        Map<Character, Long> letters = "mississippi".chars().mapToObj(c -> (char) c).collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        show(letters, letters.entrySet().stream().sorted(Map.Entry.<Character, Long>comparingByValue(Comparator.reverseOrder()).thenComparing(Map.Entry.comparingByKey()))
                .map(e -> e.getKey() + "" + e.getValue()).collect(Collectors.joining(", ", "<", ">")));
        show(letters.entrySet().stream().collect(Collectors.groupingBy(Map.Entry::getValue, Collectors.mapping(Map.Entry::getKey, Collectors.toSet()))));
        show(letters.entrySet().stream().filter(e -> e.getValue() > 1).collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
        long total = finds.stream().collect(Collectors.counting());
        int water = finds.stream().collect(Collectors.summingInt(Find::water));
        show(total + water, Stream.of("a", "b").collect(Collector.of(StringBuilder::new, (all, s) -> all.insert(0, s), StringBuilder::append, StringBuilder::toString)));
        System.out.println(finds.stream().map(Find::place).collect(Collectors.joining()));
        System.out.println(finds.stream().map(Find::water).collect(Collectors.toList()));
        finds.stream().collect(Collectors.groupingBy(Find::place, Collectors.averagingDouble(Find::water))).forEach((place, mean) -> System.out.printf("%s %.1f%n", place, mean));
        attempt(() -> finds.stream().collect(Collectors.toMap(Find::place, Find::water)));
        attempt(() -> finds.stream().collect(Collectors.groupingBy(f -> null)));
    }
}
