import java.util.*;
import java.util.concurrent.Callable;
import java.util.stream.*;

/** A stream does no more than its end asks for, and in the order in which Java does it. */
public class StreamLaziness {
    static int seen(String where, int n) {
        System.out.print(where + n + " ");
        return n;
    }

    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

    static void attempt(Callable<?> call) {
        try {
            System.out.println(call.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        Stream<Integer> idle = Stream.of(1, 2).map(n -> seen("never", n));
        show(Stream.of(1, 2, 3, 4).filter(n -> seen("f", n) % 2 == 0).map(n -> seen("m", n)).findFirst());
        show(Stream.of(3, 1, 2).map(n -> seen("a", n)).sorted().map(n -> seen("b", n)).limit(2).toList());
        show(IntStream.range(0, 9).map(n -> seen("a", n)).skip(2).limit(2).sum(), IntStream.range(0, 9).peek(n -> seen("s", n)).sorted().findFirst());
        show(Stream.iterate(1, n -> seen("next", n) + 1).limit(3).toList(), Stream.generate(() -> seen("g", 0)).limit(0).toList());
        show(Stream.of(1, 2, 3).peek(n -> seen("p", n)).skip(1).count(), Stream.of(1, 2).peek(n -> seen("q", n)).filter(n -> true).count());
        show(Stream.of(1, 2).flatMap(n -> Stream.iterate(n, k -> k + 10).peek(k -> seen("i", k))).limit(3).toList());
        show(Stream.of(1, 2, 3).anyMatch(n -> seen("any", n) > 1), IntStream.iterate(1, n -> n + 1).takeWhile(n -> seen("t", n) < 3).count());
        show(Stream.concat(Stream.of(1).peek(n -> seen("x", n)), Stream.of(2).peek(n -> seen("y", n))).findFirst());
        show(Stream.of(1, 1, 2, 3).peek(n -> seen("d", n)).distinct().limit(2).toList(), LongStream.rangeClosed(1, Long.MAX_VALUE).limit(2).sum());
        List<Integer> late = new ArrayList<>(List.of(1));
        Stream<Integer> bound = late.stream().map(n -> 2 * n);
        late.add(2);
        show(bound.toList());
    }
}
