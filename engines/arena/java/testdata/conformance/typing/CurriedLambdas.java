import java.util.*;
import java.util.function.*;
import java.io.*;

public class CurriedLambdas {
    static <T> UnaryOperator<T> twice(UnaryOperator<T> f) { return t -> f.apply(f.apply(t)); }

    public static void main(String[] args) {
        Function<Integer, Function<Integer, IntUnaryOperator>> sum = a -> b -> c -> a + b + c;
        Function<Integer, Integer> plusOne = n -> n + 1;
        BiFunction<String, Integer, Character> at = (var s, var i) -> s.charAt(i);
        Object cast = (Supplier<String> & Serializable) () -> "cast";
        List<Supplier<String>> all = List.of(() -> "a", "b"::toUpperCase);
        Comparator<? super String> wild = (a, b) -> a.length() - b.length();
        System.out.println(sum.apply(1).apply(2).applyAsInt(3) + " " + plusOne.andThen(n -> "n" + n).andThen(String::length).apply(99));
        System.out.println(plusOne.compose((String s) -> s.length()).apply("ab") + " " + at.apply("xyz", 1) + " " + ((Supplier<?>) cast).get());
        System.out.println(all.get(1).get() + " " + wild.compare("aa", "b") + " " + CurriedLambdas.<String>twice(s -> s + s).apply("a"));
    }
}
