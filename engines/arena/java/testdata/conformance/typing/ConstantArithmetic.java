public class ConstantArithmetic {
    static final int BIG = Integer.MAX_VALUE + 1;
    static final long WIDE = 1 << 35;
    static final char NEXT = 'a' + 1;
    static final float THIRD = 1f / 3;

    public static void main(String[] args) {
        System.out.println(BIG + " " + WIDE + " " + NEXT + " " + THIRD + " " + (double) THIRD);
        System.out.println(Integer.MIN_VALUE / -1 + " " + Long.MIN_VALUE / -1 + " " + -7 % 3 + " " + -7.5 % 2 + " " + (-1 >>> 28) + " " + (-1L >>> 60) + " " + (1 << -1));
        System.out.println((int) Double.NaN + " " + (long) 1e30 + " " + (byte) 300.7 + " " + (int) (char) -1.5 + " " + (short) 1e10 + " " + (long) (float) 9007199791611905L);
        System.out.println((0.0 == -0.0) + " " + (Double.NaN != Double.NaN) + " " + 1 / -0.0 + " " + -0f + " " + (0.1f + 0.2f) + " " + ~5L + " " + (16777217 == 16777216f));
        try {
            System.out.println(1 / 0);
        } catch (ArithmeticException e) {
            System.out.println(e.getMessage());
        }
    }
}
