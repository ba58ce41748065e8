import java.util.*;

/** List.of, Set.of, Map.of and their copies. */
public class FixedCollections {
    public static void main(String[] args) {
        List<Integer> list = List.of(1, 2, 3);
        Set<String> set = Set.of("a");
        Map<String, Integer> map = Map.of("k", 1);
        show(list, set, map, List.of(), list.subList(1, 2), List.of(new String[] {"x", "y"}), List.copyOf(set), Set.copyOf(List.of(1, 1)), Map.copyOf(map));
        show(Map.ofEntries(Map.entry(1, 2)), new TreeMap<>(Map.of(3, 'c', 1, 'a', 2, 'b')), set.equals(new HashSet<>(set)), map.hashCode(), map.getOrDefault("x", 0));
        List<Runnable> changes = List.of(() -> list.add(1), () -> list.set(0, 1), () -> list.remove((Object) 9), () -> list.sort(null), () -> list.clear(),
            () -> list.removeAll(set), () -> Collections.reverse(list), () -> set.add("b"), () -> set.clear(), () -> set.iterator().remove(), () -> map.put("k", 2),
            () -> map.remove("x"), () -> map.merge("k", 1, Integer::sum), () -> map.clear(), () -> map.entrySet().iterator().next().setValue(2),
            () -> List.of(1, null), () -> list.contains(null), () -> set.contains(null), () -> map.get(null), () -> Map.of(1, null));
        for (Runnable change : changes) refused(change);
        attempt(() -> Set.of(1, 2, 1));
        attempt(() -> Map.of(1, 1, 1, 2));
        attempt(() -> list.get(3));
        attempt(() -> List.of(1).get(1));
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    static void refused(Runnable action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getName());
        }
    }
}
