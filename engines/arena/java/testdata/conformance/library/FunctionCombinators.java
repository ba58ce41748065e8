import java.util.*;
import java.util.function.*;

/** The default methods of the functional interfaces. */
public class FunctionCombinators {
    public static void main(String[] args) {
        Function<Integer, Integer> twice = x -> 2 * x, next = x -> x + 1;
        BiFunction<Integer, Integer, Integer> sum = Integer::sum;
        show(twice.andThen(next).apply(5), twice.compose(next).apply(5), Function.identity().apply("i"), sum.andThen(twice).apply(1, 2));
        Predicate<String> empty = String::isEmpty;
        IntPredicate even = x -> x % 2 == 0;
        show(empty.or(Predicate.isEqual("a")).test("a"), Predicate.not(empty).and(s -> s.length() > 1).test("a"), even.negate().test(3));
        Consumer<String> print = System.out::print;
        print.andThen(System.out::println).accept("x");
        IntUnaryOperator square = x -> x * x;
        show(square.andThen(x -> -x).applyAsInt(3), square.compose(x -> x + 1).applyAsInt(3), BinaryOperator.<String>maxBy(Comparator.naturalOrder()).apply("a", "b"));
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
