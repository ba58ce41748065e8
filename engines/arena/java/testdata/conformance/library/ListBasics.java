import java.util.*;

/** The same operations on every kind of list. */
public class ListBasics {
    public static void main(String[] args) {
        List<List<String>> lists = List.of(new ArrayList<>(), new LinkedList<>(), new Vector<>(), new ArrayList<String>().subList(0, 0));
        for (List<String> list : lists) {
            list.addAll(List.of("a", "b", "c"));
            list.add(1, null);
            list.addAll(2, List.of("c", "d"));
            show(list.toString(), list.indexOf("c"), list.lastIndexOf("c"), list.indexOf(null), list.set(1, "e"), list.remove(0), list.remove("c"), list.hashCode());
            list.replaceAll(String::toUpperCase);
            list.sort(null);
            show(list.toString(), list.retainAll(Set.of("B", "C", "E")), list.removeAll(List.of("C")), list.containsAll(List.of("E")), list.equals(List.of("B", "E")));
            show(Arrays.toString(list.toArray(new String[] {"1", "2", "3", "4"})), list.toArray(String[]::new).length, list.toArray().getClass().getSimpleName());
            list.clear();
            show(list, list.isEmpty());
        }
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
