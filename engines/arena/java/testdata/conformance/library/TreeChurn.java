import java.util.*;

/** Many insertions and removals keep a tree in order. */
public class TreeChurn {
    public static void main(String[] args) {
        Random r = new Random(9);
        TreeSet<Integer> set = new TreeSet<>(Comparator.reverseOrder());
        int hash = 0;
        for (int i = 0; i < 3000; i++) {
            int x = r.nextInt(200);
            hash = 31 * hash + Boolean.hashCode(r.nextBoolean() ? set.add(x) : set.remove(x));
            if (i % 300 == 0) set.removeIf(y -> y % 7 == 0);
            if (i % 300 == 150) set.descendingSet().tailSet(50).removeIf(y -> y % 3 == 0);
        }
        show(hash, set, new TreeSet<>(set).first(), new TreeSet<>((Collection<Integer>) set).first());
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
