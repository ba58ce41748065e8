import java.util.*;
import java.util.concurrent.Callable;

/** BitSet agrees with Java over a run of random changes. */
public class BitSets {
    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

    static void attempt(Callable<?> call) {
        try {
            System.out.println(call.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        Random r = new Random(3);
        BitSet a = new BitSet(), b = new BitSet(200);
        for (int i = 0; i < 60; i++) {
            int from = r.nextInt(200), to = from + r.nextInt(70);
            switch (i % 10) {
                case 0 -> a.set(from, to);
                case 1 -> b.flip(from, to);
                case 2 -> a.clear(from, to);
                case 3 -> a.xor(b);
                case 4 -> b.set(from);
                case 5 -> a.andNot(b.get(from / 2, to));
                case 6 -> b.or(a);
                case 7 -> a.flip(to);
                case 8 -> b.set(from, to, false);
                default -> b.and(a);
            }
            show(a.cardinality(), a.length(), a.hashCode(), a.get(from), a.nextSetBit(from), a.nextClearBit(from), a.previousSetBit(to), a.previousClearBit(to),
                    a.intersects(b), b.isEmpty(), a.equals(b), a.equals(a.clone()));
        }
        show(a, b.toLongArray(), a.stream().sum(), BitSet.valueOf(new long[] {5, 0}), new BitSet().size(), new BitSet(65).size(), new BitSet().previousSetBit(-1));
        attempt(() -> a.get(-1));
        attempt(() -> a.get(5, 2));
        attempt(() -> new BitSet(-1));
    }
}
