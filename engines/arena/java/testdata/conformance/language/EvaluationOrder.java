/** Operands keep the value that they had when they were evaluated. */
public class EvaluationOrder {
    static int three(int a, int b, int c) {
        return a * 100 + b * 10 + c;
    }

    public static void main(String[] args) {
        int a = 1;
        System.out.println(a + (a = 5) + a);
        a += a += 3;
        System.out.println(a);
        a = a++;
        System.out.println(a);
        a = 1;
        System.out.println(three(a, a++, a) + " " + three(a, a, a = 7) + " " + Math.max(a, a = 2) + " " + a);
        System.out.println((a < (a = 9)) + " " + (a - a--) + " " + (a++ + ++a));
        int[] x = {0, 0, 0}, y = {9, 9, 9}, first = x;
        a = 0;
        x[a] = a = 2;
        x[a--] = a;
        x[(x = y)[0] - 8] = 5;
        System.out.println(first[0] + " " + first[1] + " " + first[2] + " " + y[1]);
        double d = 1;
        System.out.println(d * (d = 4) + d);
        a = 3;
        a = a > 2 ? 10 - a : a;
        x = new int[] {x[0] + 1, x[1] + x[0]};
        System.out.println(a + " " + x[0] + " " + x[1]);
    }
}
