import java.util.*;
import java.util.function.*;

/** Changing a collection while walking it. */
public class FailFast {
    public static void main(String[] args) {
        List<Supplier<Collection<Integer>>> kinds = List.of(ArrayList::new, LinkedList::new, Stack::new, HashSet::new, LinkedHashSet::new, TreeSet::new, PriorityQueue::new, ArrayDeque::new);
        for (Supplier<Collection<Integer>> kind : kinds) {
            for (int at = 1; at <= 4; at++) {
                for (boolean adds : new boolean[] {false, true}) {
                    Collection<Integer> c = kind.get();
                    c.addAll(List.of(1, 2, 3, 4));
                    try {
                        for (int x : c) {
                            if (x == at && adds) c.add(9);
                            else if (x == at) c.remove(x);
                        }
                        System.out.print(c);
                    } catch (ConcurrentModificationException e) {
                        System.out.print("!");
                    }
                }
            }
            System.out.println();
        }
        List<Integer> list = new ArrayList<>(List.of(1));
        attempt(() -> list.forEach(list::add));
        Map<Integer, Integer> map = new HashMap<>(Map.of(1, 1));
        attempt(() -> map.forEach((k, v) -> map.put(0, 0)));
        attempt(() -> map.computeIfAbsent(5, k -> map.put(6, 6)));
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
