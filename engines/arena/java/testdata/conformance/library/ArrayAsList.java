import java.util.*;

/** The list that is an array. */
public class ArrayAsList {
    public static void main(String[] args) {
        Integer[] array = {3, 1, 2};
        List<Integer> list = Arrays.asList(array);
        list.set(0, 5);
        Collections.sort(list);
        show(Arrays.toString(array), list.indexOf(5), list.contains(null), list.equals(List.of(1, 2, 5)), list.hashCode(), list.remove((Object) 9), Arrays.asList(new int[3]).size());
        attempt(() -> list.add(1));
        attempt(() -> list.remove(0));
        attempt(() -> list.get(3));
        refused(() -> list.clear());
        refused(() -> list.removeIf(x -> x == 1));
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
