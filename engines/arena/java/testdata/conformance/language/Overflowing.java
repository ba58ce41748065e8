/** Endless recursion throws an error that can be caught, and the program goes on. */
public class Overflowing {
    static int depth, unwound;

    static void dive() {
        depth++;
        try {
            dive();
        } finally {
            unwound++;
        }
    }

    static long sum(int n) {
        return n == 0 ? 0 : n + sum(n - 1);
    }

    public static void main(String[] args) {
        try {
            dive();
        } catch (StackOverflowError e) {
            System.out.println((depth > 1000) + " " + (depth == unwound) + " " + e.getMessage());
        }
        System.out.println(sum(1500));
    }
}
