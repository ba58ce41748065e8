import java.util.*;

/** Sorting objects keeps equal ones in order. */
public class SortStable {
    record Card(int value, int number) {}

    public static void main(String[] args) {
        Random r = new Random(3);
        for (int size : new int[] {0, 1, 2, 7, 31, 32, 33, 500}) {
            List<Card> cards = new ArrayList<>();
            for (int i = 0; i < size; i++) cards.add(new Card(r.nextInt(5), i));
            Card[] array = cards.toArray(new Card[0]);
            cards.sort(Comparator.comparingInt(Card::value));
            Arrays.sort(array, (a, b) -> b.value - a.value);
            show(size, cards.toString().hashCode(), Arrays.toString(array).hashCode());
            if (size < 32) {
                Arrays.sort(array, (a, b) -> a.value > b.value ? 1 : -1);
                show(Arrays.toString(array).hashCode());
            }
        }
        refused(() -> Arrays.sort(new Object[] {new Object(), new Object()}));
        refused(() -> Arrays.sort(new Object[] {1, "a"}));
        refused(() -> Collections.sort(Arrays.asList("a", null)));
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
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
