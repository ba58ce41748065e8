import java.util.*;

/** Unmodifiable views follow their collection. */
public class ReadOnlyViews {
    public static void main(String[] args) {
        List<String> list = new ArrayList<>();
        Map<String, Integer> map = new TreeMap<>();
        List<String> listView = Collections.unmodifiableList(list);
        Map<String, Integer> mapView = Collections.unmodifiableMap(map);
        Set<String> setView = Collections.unmodifiableSet(map.keySet());
        list.add("a");
        map.put("b", 1);
        show(listView, mapView, setView, listView.equals(list), mapView.equals(map), listView.contains(null), Collections.unmodifiableCollection(list));
        attempt(() -> listView.add("x"));
        attempt(() -> listView.iterator().remove());
        attempt(() -> mapView.keySet().remove("b"));
        attempt(() -> mapView.values().clear());
        attempt(() -> setView.removeIf(x -> true));
        show(Collections.emptyList(), Collections.emptyMap(), Collections.singleton(1), Collections.singletonList(null), Collections.singletonMap(1, 2), Collections.nCopies(3, "x"));
        refused(() -> Collections.emptyList().add(1));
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
