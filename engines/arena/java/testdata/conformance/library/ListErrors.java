import java.util.*;

/** The exceptions of lists. */
public class ListErrors {
    public static void main(String[] args) {
        List<List<Integer>> lists = List.of(new ArrayList<>(List.of(1, 2)), new LinkedList<>(List.of(1, 2)), new ArrayList<>(List.of(1, 2, 3)).subList(0, 2));
        for (List<Integer> list : lists) {
            attempt(() -> list.get(2));
            attempt(() -> list.get(-1));
            attempt(() -> list.set(2, 0));
            attempt(() -> list.remove(5));
            attempt(() -> list.add(3, 0));
            attempt(() -> list.subList(1, 3));
            attempt(() -> list.subList(2, 1));
            attempt(() -> list.iterator().remove());
            attempt(() -> list.listIterator(2).next());
        }
        attempt(() -> new ArrayList<>(-1));
        attempt(() -> new ArrayList<>().get(0));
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
