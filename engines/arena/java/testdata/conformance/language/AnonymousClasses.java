/** An anonymous class has its captured values before its superclass's constructor runs. */
public class AnonymousClasses {
    static abstract class Greeter {
        final String first;

        Greeter(int times) {
            first = greet().repeat(times);
        }

        abstract String greet();
    }

    static Greeter make(String word, long number, double part) {
        return new Greeter(2) {
            int calls = (int) number;

            { calls++; }

            String greet() { return word + number + part + calls++ + " "; }
        };
    }

    public static void main(String[] args) {
        Greeter g = make("hi", 5, 0.5);
        System.out.println(g.first + g.greet() + make("ho", 1L << 40, 1).greet() + g.greet());
        System.out.println(g.getClass().getName() + "|" + g.getClass().getSimpleName() + "|");
        var counter = new Object() {
            int n;

            int next() { return ++n + args.length; }
        };
        System.out.println(counter.next() + counter.next() + counter.n);
    }
}
