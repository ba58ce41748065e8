/** Comparisons with NaN are false whichever way they are put; zero has a sign. */
public class NotANumber {
    public static void main(String[] args) {
        double[] values = {Double.NaN, 0.0, -0.0, 1.5, Double.NEGATIVE_INFINITY};
        for (double a : values) {
            for (double b : values) {
                float x = (float) a, y = (float) b;
                System.out.println("" + (a < b) + (a <= b) + (a > b) + (a >= b) + (a == b) + (a != b) + !(a < b) + !(a >= b));
                System.out.println("" + (x < y) + (x <= y) + (x > y) + (x >= y) + (x == y) + " " + (a + b) + " " + a / b + " " + a % b);
            }
            System.out.println(-a + " " + -(float) a + " " + (0 - a));
        }
    }
}
