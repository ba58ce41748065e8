/** Arithmetic on int wraps around, with variables and with constants as operands. */
public class IntOverflow {
    public static void main(String[] args) {
        int[] values = {0, 1, -1, 7, -7, 46341, Integer.MAX_VALUE, Integer.MIN_VALUE};
        for (int a : values) {
            for (int b : values) {
                System.out.println((a + b) + " " + (a - b) + " " + a * b + " " + (b == 0 ? "-" : a / b + " " + a % b));
            }
            System.out.println(-a + " " + ~a + " " + (a - Integer.MIN_VALUE) + " " + (5 - a) + " " + 3 * a + " " + a / -1 + " " + a % 4);
        }
    }
}
