import java.util.*;

public class InferenceNested {
    static <T> T same(T t) { return t; }
    static <T> List<T> listOf(T t) { return new ArrayList<>(List.of(t)); }
    static <K, V> Map<K, V> mapOf(K k, V v) { return new HashMap<>(Map.of(k, v)); }
    static int count(List<List<String>> all) { return all.size(); }

    public static void main(String[] args) {
        List<List<Number>> deep = listOf(listOf(same(same(1))));
        Map<String, List<Set<Integer>>> map = mapOf("a", listOf(new TreeSet<>()));
        map.get("a").get(0).add(3);
        long wide = same(2);
        double sum = same(1) + same(2.5);
        List<? extends Number> mixed = Arrays.asList(1, 2.0, 3L);
        System.out.println(deep + " " + map + " " + wide + " " + sum + " " + mixed + " " + count(listOf(Collections.emptyList())));
        System.out.println(Math.max(same(1), same(2)) + " " + String.valueOf(same("s")) + " " + new StringBuilder().append(same('c')));
        System.out.println(Collections.unmodifiableList(new ArrayList<>(new TreeSet<>(Arrays.asList("b", "a")))).get(0).length());
    }
}
