/** Every comparison at the ends of the ranges, as a value and as a condition. */
public class Comparisons {
    static String all(int a, int b) {
        return "" + (a < b) + (a <= b) + (a > b) + (a >= b) + (a == b) + (a != b) + !(a <= b) + !(a > b);
    }

    static String all(long a, long b) {
        return "" + (a < b) + (a <= b) + (a > b) + (a >= b) + (a == b) + (a != b) + !(a <= b) + !(a > b);
    }

    public static void main(String[] args) {
        int[] ints = {Integer.MIN_VALUE, -1, 0, Integer.MAX_VALUE};
        for (int a : ints) {
            for (int b : ints) System.out.println(all(a, b));
            System.out.println((a <= Integer.MAX_VALUE) + " " + (a > Integer.MAX_VALUE) + " " + (a >= Integer.MIN_VALUE) + " " + (0 < a));
        }
        long[] longs = {Long.MIN_VALUE, 5, Long.MAX_VALUE};
        for (long a : longs) {
            for (long b : longs) System.out.println(all(a, b));
            System.out.println((a <= 5) + " " + (a > 5) + " " + (a <= Long.MAX_VALUE));
        }
    }
}
