import java.util.*;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.*;
import java.util.stream.*;

/** The streams of int, long and double. */
public class StreamNumbers {
    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

    static void attempt(Callable<?> call) {
        try {
            System.out.println(call.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        int[] finds = {120, 80, 55, 300, 80};
        show(Arrays.stream(finds).sum(), Arrays.stream(finds).min(), Arrays.stream(finds).max().getAsInt(), Arrays.stream(finds).average());
        show(Arrays.stream(finds).summaryStatistics(), IntStream.empty().summaryStatistics(), IntStream.empty().average(), IntStream.empty().max());
        show(IntStream.of(finds).distinct().sorted().toArray(), IntStream.of(finds).boxed().sorted(Collections.reverseOrder()).toList());
        show(IntStream.rangeClosed(2, 30).filter(n -> IntStream.range(2, n).noneMatch(d -> n % d == 0)).toArray(), IntStream.range(5, 2).count());
        show(LongStream.rangeClosed(1, 20).reduce(1, (a, b) -> a * b), IntStream.of(Integer.MAX_VALUE, 1).sum(), IntStream.of(Integer.MAX_VALUE, 1).average());
        show(IntStream.range(0, 3).flatMap(i -> IntStream.range(0, i + 1)).mapToObj(Integer::toString).collect(Collectors.joining("-")));
        show(IntStream.range(0, 3).boxed().flatMap(x -> IntStream.range(0, 2).mapToObj(y -> x + "/" + y)).toList());
        show(DoubleStream.of(0.1, 0.2, 0.3).sum(), DoubleStream.generate(() -> 0.1).limit(10).sum(), DoubleStream.of(1, Double.POSITIVE_INFINITY).sum());
        show(DoubleStream.iterate(1, x -> x / 2).limit(4).summaryStatistics(), DoubleStream.of(2, -0.0, 0, Double.NaN).sorted().toArray());
        show(IntStream.of(1, 4).asDoubleStream().map(Math::sqrt).mapToLong(Math::round).mapToInt(n -> (int) n).asLongStream().boxed().toList());
        show(IntStream.concat(IntStream.of(1), IntStream.builder().add(2).add(3).build()).reduce(Math::max), LongStream.of(4).findAny(), OptionalDouble.empty());
        show(new Random(7).ints(4, 1, 7).toArray(), new Random(7).doubles(2).toArray(), new Random(7).longs(0, 100).limit(2).toArray(), new Random(7).ints().findFirst());
        show(Arrays.stream(new int[][] {{1, 2}, {3}}).mapToInt(row -> Arrays.stream(row).sum()).toArray(), Stream.of("1", "22").mapToInt(Integer::parseInt).sum());
        show(IntStream.range(0, 3).collect(ArrayList::new, ArrayList::add, ArrayList::addAll), IntStream.of(7).iterator().nextInt());
        AtomicInteger calls = new AtomicInteger();
        AtomicReference<String> last = new AtomicReference<>("");
        IntStream.range(0, 4).forEach(i -> last.updateAndGet(text -> text + calls.addAndGet(i)));
        show(calls, last, calls.compareAndSet(6, 1), calls.compareAndSet(6, 2), calls.getAndIncrement(), new AtomicLong(5).decrementAndGet(), new AtomicBoolean());
        attempt(() -> IntStream.empty().min().getAsInt());
        attempt(() -> Arrays.stream(finds, 2, 9).sum());
    }
}
