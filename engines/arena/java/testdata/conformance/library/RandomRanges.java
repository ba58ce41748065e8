import java.util.*;

/** Numbers between bounds. */
public class RandomRanges {
    public static void main(String[] args) {
        Random r = new Random(7);
        for (int i = 0; i < 8; i++) {
            show(r.nextInt(1, 7), r.nextInt(-4, 4), r.nextInt(-2_000_000_000, 2_000_000_000), r.nextInt(0, 1_500_000_000), r.nextInt(5, 6),
                r.nextLong(10), r.nextLong(16), r.nextLong(-5, 5), r.nextDouble(3), r.nextDouble(1, 2), r.nextFloat(2), r.nextFloat(-1, 1));
        }
        attempt(() -> r.nextInt(0));
        attempt(() -> r.nextInt(3, 3));
        attempt(() -> r.nextDouble(0));
        double unseeded = Math.random();
        show(unseeded >= 0 && unseeded < 1, new Random().nextLong() != new Random().nextLong());
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }
}
