import java.util.*;

/** Insertion order, use order and the eldest entry. */
public class LinkedOrder {
    public static void main(String[] args) {
        Set<String> set = new LinkedHashSet<>(List.of("c", "a", "b", "a"));
        set.remove("c");
        set.add("c");
        set.add("a");
        show(set);
        Map<Integer, Integer> cache = new LinkedHashMap<>(16, 0.75f, true) {
            @Override protected boolean removeEldestEntry(Map.Entry<Integer, Integer> eldest) { return size() > 3; }
        };
        for (int key : new int[] {1, 2, 3, 1, 4, 2, 4, 5}) {
            if (cache.get(key) == null) cache.merge(key, 1, Integer::sum);
            show(cache.keySet());
        }
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
