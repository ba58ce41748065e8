/** A float is rounded after every operation. */
public class FloatRounding {
    public static void main(String[] args) {
        float sum = 0;
        double exact = 0;
        for (int i = 0; i < 100; i++) {
            sum += 0.1f;
            exact += 0.1f;
        }
        System.out.println(sum + " " + exact + " " + sum * sum + " " + sum / 3 + " " + sum % 0.7f);
        float big = 16777216f, tiny = Float.MIN_VALUE, most = Float.MAX_VALUE;
        System.out.println((big + 1) + " " + (big + 1 - big) + " " + tiny / 2 + " " + most * 2);
        long wide = (1L << 60) + (1L << 36) + 1;
        int narrow = 16777217;
        System.out.println((long) (float) wide + " " + (int) (float) narrow + " " + (narrow == big));
        double a = 0.1, b = 10, c = -1;
        System.out.println(a * b + c);
        System.out.println(5.5 % b + " " + -exact % 3 + " " + 1e300 % (b - 3));
    }
}
