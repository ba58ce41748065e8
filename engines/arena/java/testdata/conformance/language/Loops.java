/** Every loop runs its parts in order, with break and continue. */
public class Loops {
    public static void main(String[] args) {
        for (int i = 0, j = 10; i < j; i += 2, j--) {
            if (i == 2) continue;
            System.out.print(i + ":" + j + " ");
        }
        int n = 0;
        while (n++ < 3) ;
        do n += 10; while (n < 0);
        do {
            if (n++ % 2 == 0) continue;
            if (n > 20) break;
            System.out.print(n + " ");
        } while (true);
        for (;;) if (--n < 5) break;
        int[] a = {1, 2, 3};
        for (int x : a) {
            a[2] = 30;
            a = new int[] {0, 0, 0};
            System.out.print(x + " ");
        }
        for (long wide : new char[] {'a'}) System.out.println(wide + " " + n);
    }
}
