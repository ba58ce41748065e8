import java.util.function.*;

public class OverloadLambdas {
    static String run(Runnable r) { return "Runnable"; }
    static String run(Supplier<String> s) { return "Supplier"; }
    static String count(IntSupplier s) { return "int"; }
    static String count(Supplier<Integer> s) { return "Integer"; }
    static String apply(Function<String, String> f) { return "one"; }
    static String apply(BinaryOperator<String> f) { return "two"; }
    static String shape(Consumer<String> c) { return "Consumer"; }
    static String shape(Predicate<String> p) { return "Predicate"; }
    static int one() { return 1; }
    static void nothing() { }

    public static void main(String[] args) {
        System.out.println(run(() -> { }) + " " + run(() -> "a") + " " + run(() -> "a".trim()) + " " + run(() -> nothing()) + " " + run(() -> one()));
        System.out.println(run(() -> { throw new Error(); }) + " " + run(OverloadLambdas::nothing));
        System.out.println(count(() -> 1) + " " + count(() -> Integer.valueOf(1)) + " " + count(OverloadLambdas::one) + " " + count(() -> null));
        System.out.println(apply(a -> a) + " " + apply((a, b) -> a) + " " + apply(String::trim) + " " + apply(String::concat));
        System.out.println(shape(s -> { s.length(); }) + " " + shape(s -> true) + " " + shape((String s) -> s.isEmpty()));
    }
}
