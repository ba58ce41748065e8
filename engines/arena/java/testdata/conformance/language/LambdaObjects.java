/** A lambda is an object with its interface's default methods. */
public class LambdaObjects {
    interface Step {
        int apply(int n);

        default Step then(Step next) { return n -> next.apply(apply(n)); }

        boolean equals(Object other);
    }

    interface Source<T> { T get(); }

    interface Words extends Source<String> { String get(); }

    static Step factorial;

    public static void main(String[] args) {
        Step inc = n -> n + 1, guarded = n -> {
            try {
                return 12 / n;
            } catch (ArithmeticException e) {
                return -1;
            } finally {
                n = 0;
            }
        };
        factorial = n -> n < 2 ? 1 : n * factorial.apply(n - 1);
        System.out.println(inc.then(inc).then(factorial).apply(3) + " " + guarded.apply(0) + " " + guarded.apply(5));
        Object o = inc;
        System.out.println((o instanceof Step) + " " + (o instanceof Runnable) + " " + inc.equals(o) + " " + inc.equals(guarded) + " " + (o.hashCode() == inc.hashCode()));
        Words words = () -> "word";
        Source<String> general = words;
        System.out.println(words.get() + general.get());
    }
}
