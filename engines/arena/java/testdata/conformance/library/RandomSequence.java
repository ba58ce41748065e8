import java.util.*;

/** The numbers that a seed gives. */
public class RandomSequence {
    public static void main(String[] args) {
        for (long seed : new long[] {0, 42, -1}) {
            Random r = new Random(seed);
            show(r.nextInt(), r.nextInt(6), r.nextInt(64), r.nextInt(2_000_000_000), r.nextLong(), r.nextDouble(), r.nextFloat(), r.nextBoolean());
            for (int i = 0; i < 4; i++) show(r.nextGaussian(), r.nextGaussian(), r.nextGaussian());
            r.setSeed(seed);
            byte[] bytes = new byte[6];
            r.nextBytes(bytes);
            show(Arrays.toString(bytes), r.nextGaussian());
        }
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
