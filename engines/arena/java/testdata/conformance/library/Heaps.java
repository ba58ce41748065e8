import java.util.*;

/** The layout of a PriorityQueue shows in its text and among ties. */
public class Heaps {
    public static void main(String[] args) {
        Random r = new Random(2);
        PriorityQueue<Integer> queue = new PriorityQueue<>(Comparator.comparingInt(x -> x / 10));
        for (int i = 0; i < 40; i++) queue.add(r.nextInt(100));
        show(queue.toString(), queue.poll(), queue.poll(), queue.remove(queue.toArray()[9]), queue.toString());
        for (Iterator<Integer> each = queue.iterator(); each.hasNext(); ) {
            int x = each.next();
            System.out.print(x + " ");
            if (x % 3 == 0) each.remove();
        }
        show(queue.toString(), queue.removeIf(x -> x % 5 == 0), new PriorityQueue<>(queue), new PriorityQueue<>(List.of(5, 3, 8, 1, 9, 2)));
        while (!queue.isEmpty()) System.out.print(queue.remove() + " ");
        show(queue.peek(), queue.poll());
        attempt(queue::remove);
        attempt(() -> queue.add(null));
        refused(() -> new PriorityQueue<Object>().add(new Object()));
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

    static void refused(Runnable action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getName());
        }
    }
}
