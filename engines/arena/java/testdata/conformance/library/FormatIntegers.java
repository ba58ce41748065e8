/** Flags and widths of integer conversions. */
public class FormatIntegers {
    public static void main(String[] args) {
        for (Object n : new Object[] {0, 42, -42, 1234567, Integer.MIN_VALUE, Long.MIN_VALUE, (byte) -1, (short) -300}) {
            System.out.printf("%d|%1$6d|%1$-6d|%1$06d|%1$+d|%1$ d|%1$,d|%1$(d|%1$(,012d|%1$x|%1$#X|%1$08x|%1$#o%n", n);
        }
    }
}
