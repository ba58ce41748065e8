import java.util.*;

/** The same operations on every kind of map. */
public class MapMethods {
    public static void main(String[] args) {
        List<Map<String, Integer>> maps = List.of(new HashMap<>(), new LinkedHashMap<>(), new TreeMap<>());
        for (Map<String, Integer> m : maps) {
            show(m.put("b", 1), m.put("b", 2), m.put("n", null), m.putIfAbsent("a", 3), m.putIfAbsent("a", 4), m.getOrDefault("n", 5), m.getOrDefault("x", 5));
            show(m.merge("a", 1, Integer::sum), m.merge("c", 1, Integer::sum), m.merge("c", 1, (x, y) -> null), m.compute("d", (k, v) -> v == null ? 0 : v + 1));
            show(m.computeIfAbsent("n", k -> null), m.computeIfAbsent("e", String::length), m.computeIfPresent("e", (k, v) -> v * 7), m.computeIfPresent("x", (k, v) -> 1));
            show(m.replace("x", 1), m.replace("b", 8), m.replace("b", 1, 9), m.remove("d", 1), m.remove("d", 0), m.containsValue(null), m.containsKey("n"), m.remove("n"));
            m.replaceAll((k, v) -> v + 1);
            m.forEach((k, v) -> System.out.print(k + v));
            show(m, m.hashCode(), m.equals(Map.of("a", 5, "b", 9, "e", 8)), m.equals(Map.of(1, 1, 2, 2, 3, 3)));
        }
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
