import java.util.*;

/** The order of a HashMap as it grows. */
public class HashOrder {
    public static void main(String[] args) {
        Map<String, Integer> map = new HashMap<>();
        for (int i = 0; i < 50; i++) {
            map.put("cell " + i * 37, i);
            if (i == 11 || i == 12 || i == 24 || i == 49) show(map.values());
        }
        List<Object> keys = Arrays.asList(null, -1, 1L << 40, 2.5, 'x', true, "Hügel", List.of(1, 2), 65536, 16, 32, 0);
        show(new HashSet<>(keys));
        for (int capacity : new int[] {0, 1, 3, 20, 100}) {
            Set<Object> set = new HashSet<>(capacity), dense = new HashSet<>(capacity, 4f);
            for (Object key : keys) set.add(key);
            dense.addAll(keys);
            show(set, dense);
        }
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
