import java.util.*;
import java.util.function.*;

public class InferenceLambdas {
    static <T, R> List<R> map(List<T> all, Function<? super T, ? extends R> f) {
        List<R> result = new ArrayList<>();
        all.forEach(t -> result.add(f.apply(t)));
        return result;
    }
    static <T, A> A fold(List<T> all, A start, BiFunction<A, T, A> f) {
        for (T t : all) start = f.apply(start, t);
        return start;
    }
    static <A, B, C> C backwards(Function<B, C> second, Function<A, B> first, A a) { return second.apply(first.apply(a)); }
    static <T> T get(Supplier<T> s) { return s.get(); }

    public static void main(String[] args) {
        List<String> words = List.of("one", "three");
        System.out.println(map(map(words, w -> w.length()), n -> n * 0.5).get(1) + 1);
        System.out.println(fold(words, 0, (sum, w) -> sum + w.length()) * 2);
        System.out.println(map(words, w -> map(List.of(1, 2), n -> w.charAt(n))).get(1).get(0).charValue());
        System.out.println(backwards(n -> n + 1, s -> s.length(), "abc").intValue());
        System.out.println(get(() -> get(() -> words)).get(0).length());
        System.out.println(map(words, w -> { if (w.length() > 3) return 1; return 2.5; }).get(0).doubleValue());
        System.out.println(Optional.of("abc").map(String::length).filter(n -> n > 2).map(n -> List.of(n)).orElse(List.of()).size());
    }
}
