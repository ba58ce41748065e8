import java.util.*;

/** Neighbours in a TreeMap. */
public class TreeNavigation {
    public static void main(String[] args) {
        TreeMap<Integer, String> map = new TreeMap<>();
        attempt(map::firstKey);
        show(map.firstEntry(), map.pollLastEntry(), map.floorKey(1));
        for (int key : new int[] {50, 20, 40, 10, 30}) map.put(key, "v" + key);
        for (int key : new int[] {5, 10, 25, 50, 55}) show(map.lowerKey(key), map.floorEntry(key), map.ceilingKey(key), map.higherEntry(key));
        show(map.lastKey(), map.pollFirstEntry(), map.descendingMap(), map.descendingKeySet(), map.navigableKeySet().first(), map.comparator(), map.clone());
        attempt(() -> map.firstEntry().setValue("x"));
        refused(() -> map.put(null, "x"));
        refused(() -> map.get(null));
        refused(() -> new TreeSet<Object>().add(new Object()));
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
