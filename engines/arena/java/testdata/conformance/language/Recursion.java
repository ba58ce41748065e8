/** Calls nest in each other's arguments without mixing up their frames. */
public class Recursion {
    static int ackermann(int m, int n) {
        return m == 0 ? n + 1 : ackermann(m - 1, n == 0 ? 1 : ackermann(m, n - 1));
    }

    static String mix(int a, long b, double c, String d, char e, float f, boolean g) {
        return a == 0 ? d : mix(a - 1, b * 2, c / 2, mix(0, 0, 0, d + e + b + c + f + g, e, f, g), ++e, -f, !g);
    }

    static int swap(int a, int b, int n) {
        return n == 0 ? a * 10 + b : swap(b, a, n - 1);
    }

    public static void main(String[] args) {
        System.out.println(ackermann(2, 3) + " " + ackermann(3, 3) + " " + swap(1, 2, 3));
        System.out.println(mix(3, 1L << 33, 1, "", 'a', 1.5f, true));
    }
}
