import java.util.*;

public class GenericWildcards {
    static double total(List<? extends Number> all) {
        double sum = 0;
        for (var n : all) sum += n.doubleValue();
        return sum + all.get(0).intValue();
    }
    static void fill(Collection<? super Integer> sink) { sink.add(1); }
    static void swapEnds(List<?> list) { swap(list); }
    static <T> void swap(List<T> list) { list.set(0, list.set(list.size() - 1, list.get(0))); }
    static int sizes(Map<String, ? extends List<?>> map) {
        int n = 0;
        for (Map.Entry<String, ? extends List<?>> e : map.entrySet()) n += e.getKey().length() + e.getValue().size();
        return n;
    }
    static class Box<T extends CharSequence> { T value; }

    public static void main(String[] args) {
        List<Number> numbers = new ArrayList<>(List.of(2.5));
        fill(numbers);
        swapEnds(numbers);
        Box<String> box = new Box<>();
        box.value = "four";
        Box<?> any = box;
        Box<? extends CharSequence> bounded = any;
        System.out.println(numbers + " " + total(numbers) + " " + sizes(Map.of("ab", List.of(1))) + " " + any.value.length() + bounded.value.charAt(0));
    }
}
