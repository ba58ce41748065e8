import java.util.*;

/** Union, intersection and equality across kinds of sets. */
public class SetAlgebra {
    public static void main(String[] args) {
        Set<Integer> a = new HashSet<>(List.of(1, 2, 3, 4)), b = new TreeSet<>(List.of(3, 4, 5));
        Set<Integer> union = new LinkedHashSet<>(b), common = new HashSet<>(a), rest = new TreeSet<>(a);
        show(union.addAll(a), common.retainAll(b), rest.removeAll(b), rest.removeAll(b), union, common, rest);
        show(common.equals(new TreeSet<>(List.of(4, 3))), common.equals(List.of(3, 4)), union.hashCode(), union.containsAll(a), b.equals(Set.of("x", "y", "z")));
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
