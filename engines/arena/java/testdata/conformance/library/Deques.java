import java.util.*;

/** Random work at both ends and in the middle. */
public class Deques {
    public static void main(String[] args) {
        List<Deque<Integer>> deques = List.of(new ArrayDeque<>(), new ArrayDeque<>(1), new LinkedList<>());
        for (Deque<Integer> d : deques) {
            attempt(d::pop);
            attempt(d::element);
            attempt(d::getLast);
            show(d.poll(), d.peekLast(), d.pollLast());
            Random r = new Random(11);
            int hash = 0;
            for (int i = 0; i < 600; i++) {
                int x = r.nextInt(30);
                switch (r.nextInt(9)) {
                    case 0, 1 -> d.push(x);
                    case 2, 3 -> d.offer(x);
                    case 4 -> hash += Objects.hashCode(d.poll());
                    case 5 -> hash += Objects.hashCode(d.pollLast());
                    case 6 -> d.removeLastOccurrence(x);
                    case 7 -> d.remove(x);
                    default -> {
                        for (Iterator<Integer> each = x % 2 == 0 ? d.iterator() : d.descendingIterator(); each.hasNext(); ) {
                            if (each.next() == x) each.remove();
                        }
                    }
                }
                hash = 31 * hash + Arrays.hashCode(d.toArray());
            }
            show(hash, d.removeIf(x -> x < 5), d, d.size(), d.peekFirst(), d.peekLast());
            attempt(() -> d.add(null));
        }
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
