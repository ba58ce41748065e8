/** An override with narrower parameters is reached through the erased method. */
public class GenericDispatch {
    static abstract class Visitor<T> {
        abstract T visit(T value);

        T twice(T value) { return visit(visit(value)); }
    }

    static class Doubler extends Visitor<Integer> {
        Integer visit(Integer value) { return value * 2; }

        String visit(String other) { return "overload"; }
    }

    record Size(int n) implements Comparable<Size> {
        public int compareTo(Size other) { return n - other.n; }
    }

    static <T extends Comparable<T>> T larger(T a, T b) {
        return a.compareTo(b) > 0 ? a : b;
    }

    public static void main(String[] args) {
        System.out.println(new Doubler().twice(100) + " " + larger(new Size(1), new Size(2)) + " " + larger("b", "a"));
        Visitor raw = new Doubler();
        try {
            raw.visit("text");
        } catch (ClassCastException e) {
            System.out.println("refused");
        }
    }
}
