import java.util.*;

/** Copying and filling. */
public class ArrayCopies {
    public static void main(String[] args) {
        int[] a = {1, 2, 3, 4};
        show(Arrays.toString(Arrays.copyOf(a, 6)), Arrays.toString(Arrays.copyOf(a, 0)), Arrays.toString(Arrays.copyOfRange(a, 2, 6)), Arrays.toString(Arrays.copyOfRange(a, 4, 5)));
        String[] words = Arrays.copyOf(new String[] {"a"}, 3);
        Arrays.fill(words, 1, 2, "b");
        System.arraycopy(a, 0, a, 1, 3);
        boolean[] flags = new boolean[3];
        Arrays.fill(flags, true);
        double[] halves = new double[3];
        Arrays.setAll(halves, i -> i / 2.0);
        Arrays.fill(halves, 0, 1, -1);
        show(Arrays.toString(words), words.getClass().getSimpleName(), Arrays.toString(a), Arrays.toString(flags), Arrays.toString(halves));
        attempt(() -> Arrays.copyOf(a, -1));
        attempt(() -> Arrays.copyOfRange(a, 3, 2));
        refused(() -> Arrays.copyOfRange(a, 5, 6));
        attempt(() -> Arrays.fill(a, 0, 5, 0));
        attempt(() -> Arrays.sort(a, 3, 2));
        attempt(() -> Arrays.fill(words, 1));
        attempt(() -> System.arraycopy(a, 2, a, 0, 3));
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
