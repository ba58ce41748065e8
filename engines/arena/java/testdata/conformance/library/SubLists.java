import java.util.*;

/** Views of a stretch of a list. */
public class SubLists {
    public static void main(String[] args) {
        List<Integer> list = new ArrayList<>(List.of(0, 1, 2, 3, 4, 5, 6, 7));
        List<Integer> middle = list.subList(2, 7), inner = middle.subList(1, 3);
        Collections.reverse(middle);
        inner.add(9);
        show(list, middle, inner);
        inner.clear();
        middle.removeIf(x -> x == 2);
        show(list, middle);
        list.add(8);
        attempt(() -> middle.size());
        List<Integer> linked = new LinkedList<>(list);
        linked.subList(0, 2).clear();
        show(linked);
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
