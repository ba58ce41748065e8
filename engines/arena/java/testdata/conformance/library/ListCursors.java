import java.util.*;

/** ListIterator in both directions. */
public class ListCursors {
    public static void main(String[] args) {
        List<List<Integer>> lists = List.of(new ArrayList<>(), new LinkedList<>());
        for (List<Integer> list : lists) {
            Random r = new Random(5);
            ListIterator<Integer> each = list.listIterator();
            for (int i = 0; i < 150; i++) {
                try {
                    switch (r.nextInt(6)) {
                        case 0 -> each.add(i);
                        case 1, 2 -> System.out.print(each.previous());
                        case 3 -> System.out.print(each.next());
                        case 4 -> each.set(-i);
                        default -> each.remove();
                    }
                } catch (NoSuchElementException | IllegalStateException e) {
                    System.out.print(e.getClass().getSimpleName().charAt(0));
                }
                System.out.print("@" + each.nextIndex() + " ");
            }
            show(list, each.hasNext(), each.hasPrevious(), each.previousIndex());
        }
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
