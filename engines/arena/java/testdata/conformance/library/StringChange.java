import java.util.*;

/** Case, trimming, replacing and repeating. */
public class StringChange {
    public static void main(String[] args) {
        show("Größe ﬁx".toUpperCase(), "ÄÖÜ İ ΟΔΟΣ".toLowerCase(), "µÿ".toUpperCase(Locale.GERMANY));
        for (String s : new String[] {"", "  ", "\t a b \n", "\u2003x\u2003", "\u00a0x", "\0x"}) {
            show(s.trim().length(), s.strip().length(), s.stripLeading().length(), s.stripTrailing().length(), s.isBlank(), s.isEmpty());
        }
        show("aaaa".replace("aa", "b"), "abc".replace("", "-"), "".replace("", "x"), "a.b".replace(".", "$1"), "abab".replace('a', 'ä'));
        show("ab".repeat(3), "a".concat("b"), "text".subSequence(1, 3), "x".transform(t -> t + t));
        System.out.print("a\n b\n\n".indent(2) + "   c\n d".indent(-2));
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
