import java.util.*;
import java.util.function.*;

/** Floored division and exact arithmetic. */
public class MathIntegers {
    public static void main(String[] args) {
        for (int a : new int[] {7, -7, 6, 0, Integer.MIN_VALUE}) {
            for (int b : new int[] {3, -3, -1}) System.out.print(Math.floorDiv(a, b) + "/" + Math.floorMod(a, b) + "/" + Math.floorDiv((long) a, b) + " ");
            System.out.println();
        }
        attempt(() -> Math.floorMod(1, 0));
        attempt(() -> Math.addExact(Integer.MAX_VALUE, 1));
        attempt(() -> Math.negateExact(Integer.MIN_VALUE));
        attempt(() -> Math.toIntExact(1L << 31));
        long[] edges = {0, -1, 2, 1L << 32, Long.MAX_VALUE, Long.MIN_VALUE};
        for (long a : edges) {
            for (long b : edges) {
                for (LongBinaryOperator f : List.<LongBinaryOperator>of(Math::addExact, Math::subtractExact, Math::multiplyExact)) {
                    try {
                        System.out.print(f.applyAsLong(a, b) + " ");
                    } catch (ArithmeticException e) {
                        System.out.print(e.getMessage() + " ");
                    }
                }
            }
            System.out.println();
        }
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
