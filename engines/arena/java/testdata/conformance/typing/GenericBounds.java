import java.util.*;

public class GenericBounds {
    interface Heavy { int weight(); }
    record Rock(int weight) implements Heavy, Comparable<Rock> {
        public int compareTo(Rock other) { return weight - other.weight; }
    }

    static <T extends Heavy & Comparable<? super T>> int heavier(T a, T b) { return (a.compareTo(b) > 0 ? a : b).weight(); }
    static <N extends Number> double sum(Iterable<N> all) {
        double sum = 0;
        for (N n : all) sum += n.doubleValue();
        return sum;
    }
    static <I extends Integer> int twice(I i) { return i * 2; }
    static <T, U extends T> T up(U u) { return u; }
    static <L extends List<String>> int letters(L list) {
        int n = 0;
        for (String s : list) n += s.length();
        return n;
    }

    public static void main(String[] args) {
        CharSequence text = up("abc");
        System.out.println(heavier(new Rock(3), new Rock(5)) + " " + sum(List.of(1, 2.5, 3L)) + " " + twice(4) + " " + text + " " + letters(List.of("ab", "c")));
    }
}
