import java.util.*;

/** Copies of a HashMap choose their own table size. */
public class HashCopies {
    public static void main(String[] args) {
        for (int size : new int[] {1, 3, 6, 11, 12, 13, 24}) {
            HashMap<Integer, Integer> map = new HashMap<>();
            for (int i = 0; i < size; i++) map.put(i * 29, i);
            Map<Integer, Integer> empty = new HashMap<>(), used = new HashMap<>();
            used.put(7, -1);
            empty.putAll(map);
            used.putAll(map);
            HashSet<Integer> keys = new HashSet<>(map.keySet());
            show(new HashMap<>(map).values(), map.clone(), empty.values(), used.values(), keys, keys.clone());
        }
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
