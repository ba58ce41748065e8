import java.util.*;

/** Keys with one hash and no order are still found. */
public class HashPoorKeys {
    record Cell(int x) {
        @Override public int hashCode() { return 1; }
    }

    public static void main(String[] args) {
        Set<Cell> set = new HashSet<>();
        for (int i = 0; i < 60; i++) set.add(new Cell(i % 40));
        for (int i = 0; i < 40; i += 3) set.remove(new Cell(i));
        for (int i = 0; i < 42; i++) System.out.print(set.contains(new Cell(i)) ? "x" : ".");
        show(set.size());
        List<Integer> changing = new ArrayList<>(List.of(1));
        Set<List<Integer>> lists = new HashSet<>(Set.of(changing));
        changing.add(2);
        show(lists.contains(changing), lists.removeIf(x -> true), lists);
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
