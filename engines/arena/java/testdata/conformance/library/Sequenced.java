import java.util.*;
import java.util.concurrent.Callable;

/** Collections with a first and a last element, and their reversed views. */
public class Sequenced {
    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

    static void attempt(Callable<?> call) {
        try {
            System.out.println(call.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        for (List<Integer> list : List.<List<Integer>>of(new ArrayList<>(), new LinkedList<>(), new Stack<>())) {
            attempt(() -> list.getFirst());
            attempt(() -> list.removeLast());
            list.addLast(2);
            list.addFirst(1);
            List<Integer> back = list.reversed();
            back.add(0);
            back.addFirst(3);
            back.set(1, 20);
            show(list, back, back.getFirst(), back.indexOf(1), back.subList(1, 3), back.reversed().equals(list), back.stream().toList());
            back.removeIf(n -> n == 1);
            back.sort(null);
            System.out.println(list + " " + list.removeFirst() + " " + back.removeFirst() + " " + list.getLast());
        }
        LinkedList<String> linked = new LinkedList<>(List.of("a", "b"));
        linked.reversed().push("c");
        linked.reversed().offer("z");
        show(linked.reversed().peek(), linked.reversed(), List.of(1, 2).reversed(), List.of(1, 2).getLast());
        Deque<Integer> deque = new ArrayDeque<>(List.of(1, 2, 3));
        deque.reversed().addLast(0);
        show(deque.reversed().pop(), deque.reversed().toString(), deque);
        LinkedHashSet<String> set = new LinkedHashSet<>(List.of("a", "b", "c"));
        set.addFirst("c");
        set.reversed().addFirst("a");
        show(set.toString(), set.reversed().toString(), set.getLast(), set.removeFirst(), set.removeLast(), set.reversed().equals(set));
        TreeSet<Integer> sorted = new TreeSet<>(List.of(5, 1, 9));
        show(sorted.reversed().toString(), sorted.getFirst(), sorted.removeLast(), sorted.reversed().first());
        attempt(() -> { sorted.addFirst(0); return sorted; });
        attempt(() -> { List.of(1).addFirst(0); return 0; });
        SequencedMap<String, Integer> map = new LinkedHashMap<>();
        show(map.firstEntry(), map.pollLastEntry());
        map.put("a", 1);
        map.putLast("b", 2);
        map.putFirst("c", 3);
        show(map.putFirst("b", 4), map.toString(), map.reversed().toString(), map.lastEntry(), map.sequencedKeySet().reversed(), map.sequencedValues().getLast());
        show(map.pollLastEntry(), map.reversed().pollLastEntry(), map.sequencedEntrySet().getFirst(), map);
        TreeMap<Integer, String> tree = new TreeMap<>(Map.of(1, "x", 2, "y"));
        show(tree.reversed(), tree.sequencedKeySet().getLast(), tree.sequencedValues().reversed());
        SequencedCollection<Integer> own = new ArrayList<>(List.of(1)) {
            @Override public Integer getLast() { return -1; }
        };
        show(own.getLast(), own.getFirst(), deque instanceof SequencedCollection, new HashSet<>() instanceof SequencedCollection);
        show(Math.clamp(17, 0, 9), Math.clamp(-2.5, 0, 1), Math.clamp(5L, 1L, 9L), Math.ceilDiv(7, 2), Math.ceilMod(7, 2), Math.TAU, new StringBuilder().repeat("ab", 2));
        show(Sequenced.class.getCanonicalName(), Map.Entry[].class.getCanonicalName(), own.getClass().getCanonicalName(), "abcabc".indexOf("b", 2, 6));
        attempt(() -> Math.clamp(1, 9, 0));
    }
}
