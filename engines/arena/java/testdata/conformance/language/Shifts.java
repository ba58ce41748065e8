/** Shift distances are taken modulo the width of the left operand. */
public class Shifts {
    public static void main(String[] args) {
        for (int distance : new int[] {0, 1, 31, 32, 33, 63, 64, -1}) {
            int i = -123456789;
            long l = -1234567890123456789L;
            byte b = -128;
            System.out.println((i << distance) + " " + (i >> distance) + " " + (i >>> distance) + " " + (i << (long) distance));
            System.out.println((l << distance) + " " + (l >> distance) + " " + (l >>> distance) + " " + (1 << distance));
            b >>>= distance;
            System.out.println(b + " " + (i >>> 28) + " " + (l >>> 60) + " " + (i << 35));
        }
    }
}
