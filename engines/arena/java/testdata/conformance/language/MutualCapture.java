import java.util.function.*;

/** A class inside a local class can make the class around it. */
public class MutualCapture {
    public static void main(String[] args) {
        int step = 2 + args.length;
        class Chain {
            final int n;

            Chain(int n) { this.n = n; }

            Chain() { this(step); }

            Supplier<Chain> next(int bonus) {
                class Link implements Supplier<Chain> {
                    public Chain get() { return new Chain(n + bonus); }
                }
                return new Link();
            }

            int scaled() { return n * step; }
        }
        System.out.println(new Chain().next(10).get().next(100).get().scaled());
    }
}
