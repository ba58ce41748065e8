import java.util.*;

/** Crowded buckets become trees, which changes their order. */
public class HashCollisions {
    public static void main(String[] args) {
        for (int spread : new int[] {16, 64, 1024, 65537}) {
            Random r = new Random(spread);
            Map<Integer, Integer> map = new HashMap<>();
            int hash = 0;
            for (int i = 0; i < 400; i++) {
                int key = (r.nextInt(90) - 20) * spread;
                switch (r.nextInt(i < 250 ? 5 : 12)) {
                    case 0, 1, 2 -> map.put(key, i);
                    case 3 -> map.merge(key, 1, Integer::sum);
                    case 5 -> map.keySet().removeIf(k -> k == key);
                    default -> map.remove(key);
                }
                for (int k : map.keySet()) hash = 31 * hash + k / spread;
            }
            show(hash, map.values());
        }
        Set<Long> cells = new HashSet<>();
        for (long x = 0; x < 12; x++) {
            for (long y = 0; y < 12; y++) cells.add(x << 32 | y);
        }
        for (long cell : cells) System.out.print((cell >> 32) + "," + (int) cell + " ");
        System.out.println();
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
