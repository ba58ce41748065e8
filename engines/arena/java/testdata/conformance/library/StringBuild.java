import java.util.*;

/** Making strings of arrays, numbers and lists. */
public class StringBuild {
    public static void main(String[] args) {
        char[] chars = {'R', 'o', 'v', 'e', 'r'};
        String made = new String(chars);
        chars[0] = 'D';
        show(made, new String(chars, 1, 3), String.valueOf(chars), String.copyValueOf(chars), new String().isEmpty(), new String(new StringBuilder("b")));
        show(String.valueOf(1.5f), String.valueOf('c'), String.valueOf(-7L), String.valueOf((Object) null), Arrays.toString(made.toCharArray()));
        "abc".getChars(1, 3, chars, 2);
        System.out.println(chars);
        show(String.join("-", "a", null, "c"), String.join(", ", List.of("x")), String.join("+", new TreeSet<>(List.of("b", "a"))), String.join(","));
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
