import java.util.*;

/** A for-each loop asks any Iterable for its iterator, once. */
public class OwnIterable {
    static class Countdown implements Iterable<Integer> {
        int from = 3;

        public Iterator<Integer> iterator() {
            System.out.print("start ");
            return new Iterator<>() {
                int next = from--;

                public boolean hasNext() { return next > 0; }

                public Integer next() { return next--; }
            };
        }
    }

    public static void main(String[] args) {
        Countdown c = new Countdown();
        for (int a : c) {
            for (double b : c) System.out.print(a * b + " ");
            System.out.println();
        }
        c.from = 2;
        c.forEach(System.out::println);
    }
}
