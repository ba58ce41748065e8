import java.util.*;

/** Records are taken apart, at any depth. */
public class RecordPatterns {
    record Point(int x, long y) { }
    record Line(Point from, Point to) { }
    record Pair<A, B>(A first, B second) { }
    record Empty() { }

    sealed interface Term { }
    record Num(double value) implements Term { }
    record Sum(Term left, Term right) implements Term { }

    sealed interface Maybe<T> { }
    record Some<T>(T value) implements Maybe<T> { }
    record None<T>() implements Maybe<T> { }
    record OnlyText(String text) implements Maybe<String> { }

    record Touchy(int n) {
        public int n() {
            if (n < 0) throw new IllegalStateException("negative");
            return 2 * n;
        }
    }

    static Term simplify(Term t) {
        return switch (t) {
            case Sum(Num(double zero), var right) when zero == 0 -> simplify(right);
            case Sum(Num(double a), Num(double b)) -> new Num(a + b);
            case Sum(Sum left, Term right) -> simplify(new Sum(simplify(left), right));
            case Sum(Num left, Sum right) -> simplify(new Sum(left, simplify(right)));
            case Num n -> n;
        };
    }

    static int orZero(Maybe<Integer> m) {
        return switch (m) { case Some(var n) -> n + 1; case None<Integer>() -> 0; };
    }

    static double size(Maybe<? extends Number> m) { return m instanceof Some(var n) ? n.doubleValue() : -1; }

    static String describe(Object o) {
        if (o instanceof Line(Point(var x1, var y1), Point(int x2, long y2)) && x1 == x2) return "upright " + (y2 - y1);
        if (o instanceof Line(Point from, var to)) return "from " + from + " to " + to;
        if (o instanceof Pair(String name, Pair(Integer a, Object b))) return name + a + b;
        if (o instanceof Empty()) return "empty";
        if (!(o instanceof Pair<?, ?>(var a, var b))) return "unknown";
        return a + "/" + b;
    }

    public static void main(String[] args) {
        Point p = new Point(1, 2);
        for (Object o : new Object[] {new Line(p, new Point(1, 9)), new Line(p, null), new Pair<>("n", new Pair<>(1, null)),
                new Pair<>(null, 3), new Empty(), null}) {
            System.out.println(describe(o));
        }
        System.out.println(simplify(new Sum(new Sum(new Num(0), new Num(2)), new Sum(new Num(3), new Num(4)))));
        System.out.println(orZero(new Some<>(4)) + " " + orZero(new None<>()) + " " + size(new Some<>(2.5f)));
        Pair<List<String>, int[]> lists = new Pair<>(List.of("abc"), new int[] {7});
        if (lists instanceof Pair(var names, var numbers)) System.out.println(names.get(0).length() + numbers[0]);
        try {
            simplify(new Sum(null, null));
        } catch (MatchException e) {
            System.out.println(e);
        }
        for (Object o : List.of(new Touchy(4), new Touchy(-1))) {
            try {
                if (o instanceof Touchy(int n)) System.out.println(n);
            } catch (MatchException e) {
                System.out.println(e + " / " + e.getCause());
            }
        }
        Object rest = new Pair<>(1, new Pair<>(2, new Pair<>(3, null)));
        while (rest instanceof Pair(Integer head, var tail)) {
            Runnable show = () -> System.out.print(head);
            show.run();
            rest = tail;
        }
        System.out.println();
    }
}
