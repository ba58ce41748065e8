import java.util.*;

/** Head, tail and descending views, and views of those. */
public class TreeRanges {
    public static void main(String[] args) {
        TreeSet<Integer> set = new TreeSet<>(List.of(1, 3, 5, 7, 9, 11));
        List<NavigableSet<Integer>> views = List.of(set.headSet(7, true), set.tailSet(5, false), set.subSet(3, false, 9, true), set.subSet(5, false, 5, false),
            set.descendingSet(), set.descendingSet().headSet(5, false), set.subSet(2, true, 10, false).descendingSet().subSet(9, true, 4, true));
        for (NavigableSet<Integer> view : views) {
            System.out.print(view + " " + view.size() + " " + view.contains(5));
            for (int x : new int[] {0, 5, 8, 12}) System.out.print(" " + view.lower(x) + "/" + view.floor(x) + "/" + view.ceiling(x) + "/" + view.higher(x));
            System.out.println();
        }
        views.get(2).add(4);
        show(views.get(1).pollFirst(), views.get(4).pollFirst(), set.headSet(4), set.tailSet(4), set.subSet(3, 9));
        attempt(() -> views.get(0).add(8));
        attempt(() -> views.get(0).tailSet(8));
        attempt(() -> set.subSet(2, 1));
        views.get(2).clear();
        show(set);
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
