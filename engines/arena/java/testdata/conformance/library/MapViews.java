import java.util.*;

/** Key sets, values and entries write through. */
public class MapViews {
    public static void main(String[] args) {
        List<Map<Integer, String>> maps = List.of(new HashMap<>(), new LinkedHashMap<>(), new TreeMap<>());
        for (Map<Integer, String> m : maps) {
            for (int i = 9; i > 0; i--) m.put(i, "v" + i % 4);
            show(m.keySet().remove(9), m.values().remove("v2"), m.entrySet().remove(Map.entry(8, "v0")), m.entrySet().contains(Map.entry(7, "x")));
            m.keySet().retainAll(List.of(1, 2, 3, 4, 5, 6));
            m.entrySet().removeIf(e -> e.getKey() == 4);
            for (Map.Entry<Integer, String> e : m.entrySet()) e.setValue(e.getValue() + "!");
            List<Map.Entry<Integer, String>> entries = new ArrayList<>(m.entrySet());
            entries.sort(Map.Entry.<Integer, String>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()));
            show(m.keySet(), m.values(), entries, new AbstractMap.SimpleEntry<>(1, "v1!").equals(Map.entry(1, m.get(1))));
            attempt(() -> m.keySet().add(0));
            m.values().clear();
            show(m);
        }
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
}
