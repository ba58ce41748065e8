import java.util.*;

/** The static methods of Collections. */
public class CollectionAlgorithms {
    public static void main(String[] args) {
        List<Integer> list = new ArrayList<>();
        Collections.addAll(list, 4, 1, 3, 1, 5, 9, 2, 6);
        show(Collections.min(list), Collections.max(list), Collections.max(list, Comparator.comparingInt(x -> x % 3)), Collections.frequency(list, 1));
        Collections.shuffle(list, new Random(1));
        show(list);
        Collections.rotate(list, -3);
        Collections.swap(list, 0, 7);
        show(list);
        Collections.sort(list);
        show(Collections.binarySearch(list, 1), Collections.binarySearch(list, 7), Collections.indexOfSubList(list, List.of(3, 4)), Collections.disjoint(list, Set.of(7)));
        Collections.replaceAll(list, 1, 0);
        Collections.copy(list.subList(4, 8), List.of(7, 7));
        Collections.fill(list.subList(6, 8), -1);
        show(list);
        attempt(() -> Collections.max(new ArrayList<Integer>()));
        attempt(() -> Collections.copy(new ArrayList<>(), list));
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
