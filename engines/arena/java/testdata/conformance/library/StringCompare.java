import java.util.*;

/** Equality, order and hashes of strings. */
public class StringCompare {
    public static void main(String[] args) {
        String[] words = {"", "a", "A", "ab", "Äpfel", "äPFEL", "zebra", "ß"};
        for (String a : words) {
            for (String b : words) System.out.print(a.compareTo(b) + "/" + a.compareToIgnoreCase(b) + (a.equalsIgnoreCase(b) ? "= " : " "));
            System.out.println(a.hashCode());
        }
        show("a".equals(null), "a".equals('a'), "a".equalsIgnoreCase(null), "ab".contentEquals(new StringBuilder("ab")));
        show("x".repeat(70).equals("x".repeat(69) + "y"), "a long text whose hash overflows".hashCode());
        Arrays.sort(words, String.CASE_INSENSITIVE_ORDER);
        show(Arrays.toString(words));
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
