import java.util.*;
import java.util.function.*;

public class GenericPairs {
    static class Pair<A, B> {
        final A first;
        final B second;
        Pair(A first, B second) { this.first = first; this.second = second; }
        Pair<B, A> swap() { return new Pair<>(second, first); }
        <C> Pair<A, C> with(Function<? super B, ? extends C> f) { return new Pair<>(first, f.apply(second)); }
        static <T> Pair<T, T> twice(T t) { return new Pair<>(t, t); }
    }

    public static void main(String[] args) {
        Pair<String, Integer> p = new Pair<>("a", 1);
        System.out.println(p.swap().first + 1 + p.swap().second.toUpperCase());
        System.out.println(p.with(n -> n * 1.5).second.intValue() + " " + Pair.twice(Pair.twice("xy")).first.second.length());
        Pair<Number, List<String>> wide = new Pair<>(1, new ArrayList<>());
        wide.second.add("b");
        System.out.println(wide.first.doubleValue() + " " + wide.second);
    }
}
