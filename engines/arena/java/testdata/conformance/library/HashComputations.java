import java.util.*;

/** Merge and compute add at the front of a chain, and grow the table late. */
public class HashComputations {
    public static void main(String[] args) {
        Map<Integer, Integer> merged = new HashMap<>(), computed = new HashMap<>(), put = new HashMap<>();
        for (int i = 0; i < 14; i++) {
            merged.merge(i * 8, 1, Integer::sum);
            computed.computeIfAbsent(i * 8, k -> k);
            put.putIfAbsent(i * 8, i);
            if (i == 4 || i >= 12) show(merged.keySet(), computed.keySet(), put.keySet());
        }
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
