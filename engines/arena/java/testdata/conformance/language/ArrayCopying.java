import java.util.*;

/** System.arraycopy copies overlapping ranges and checks everything first. */
public class ArrayCopying {
    static void attempt(Object from, int i, Object to, int j, int n) {
        try {
            System.arraycopy(from, i, to, j, n);
            System.out.println("copied");
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        int[] a = {1, 2, 3, 4, 5};
        attempt(a, 0, a, 1, 4);
        attempt(a, 2, a, 0, 3);
        attempt(a, 5, a, 5, 0);
        System.out.println(Arrays.toString(a));
        attempt(a, -1, a, 0, 1);
        attempt(a, 0, a, -1, 1);
        attempt(a, 0, a, 0, -1);
        attempt(a, 3, a, 0, 3);
        attempt(new String[4], 0, new Object[2], 0, 3);
        attempt(a, 0, new long[5], 0, 1);
        attempt("text", 0, a, 0, 1);
        String[] words = new String[3];
        attempt(new Object[] {"a", 1, "c"}, 0, words, 0, 3);
        System.out.println(Arrays.toString(words));
    }
}
