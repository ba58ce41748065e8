import java.util.*;

/** Strings, characters, booleans and argument indices. */
public class FormatOthers {
    public static void main(String[] args) {
        System.out.printf("%s|%S|%5s|%-5s|%.2s|%5.1s|%s|%s%n", "ab", "grüß", "ab", "ab", "abc", "abc", null, List.of(1));
        System.out.printf("%c|%C|%3c|%c|%b|%b|%B|%6b|%h|%d|%5%|%%%n", 'a', 'a', 'x', 228, null, "x", false, true, "hi", null);
        System.out.format("%2$s %1$s %s %s %<s%n", "a", "b", "unused");
        show("%d-%s".formatted(1, 'x'), String.format("plain"), String.format("%s", (Object[]) null), String.format("%s %s", (Object[]) new String[] {"p", "q"}));
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
