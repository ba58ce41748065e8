/** Arithmetic on long wraps around, and constants keep all their bits. */
public class LongOverflow {
    public static void main(String[] args) {
        long[] values = {0, -1, 3, 1L << 31, -(1L << 31) - 1, 0x7fffffff80000000L, Long.MAX_VALUE, Long.MIN_VALUE};
        for (long a : values) {
            for (long b : values) {
                System.out.println((a + b) + " " + (a - b) + " " + a * b + " " + (b == 0 ? "-" : a / b + " " + a % b));
            }
            System.out.println(-a + " " + ~a + " " + (a + 0xffffffffL) + " " + (a & 0xff00000000L) + " " + (a & -256) + " " + (a ^ 1));
        }
    }
}
