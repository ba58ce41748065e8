import java.util.*;
import java.util.stream.*;

/** Filters, maps, groups, sorts and joins with streams. */
public class Streams {
    record Find(String kind, int water) { }

    private static final List<String> KINDS = List.of("Basalt", "Granit", "Eis", "Sand");

    int round(int n) {
        List<Find> finds = IntStream.range(0, 250).mapToObj(i -> new Find(KINDS.get((i + n) % 4), (i * 37 + n) % 101)).toList();
        Map<String, Integer> water = finds.stream().collect(Collectors.groupingBy(Find::kind, TreeMap::new, Collectors.summingInt(Find::water)));
        String best = finds.stream().filter(f -> f.water() > 50).sorted(Comparator.comparing(Find::water).reversed())
            .map(f -> f.kind() + f.water()).distinct().limit(40).collect(Collectors.joining(","));
        int squares = IntStream.rangeClosed(1, 600).filter(i -> i % 3 != 0).map(i -> i * i).sum();
        return water.get("Eis") + best.hashCode() + squares;
    }
}
