import java.util.*;

/** StringBuilder. */
public class TextBuilder {
    public static void main(String[] args) {
        StringBuilder b = new StringBuilder();
        b.append(1).append('c').append(2L).append(1.5).append(2.5f).append(true).append((String) null).append(new char[] {'x', 'y'});
        show(b, b.length(), b.indexOf("null"), b.indexOf("1", 1), b.lastIndexOf("5"), b.indexOf("none"), b.capacity());
        show(b.delete(3, 99).insert(0, "ab").insert(2, 7).insert(0, '>').toString(), b.deleteCharAt(1).replace(1, 3, "LONG").toString());
        b.setCharAt(0, '<');
        b.setLength(10);
        show((int) b.charAt(9), b.substring(1, 3), b.subSequence(0, 1), b.isEmpty(), new StringBuilder("a😀b").reverse());
        b.setLength(0);
        show(b.append("ab").append(b).append("hello", 1, 3).appendCodePoint(228).append(List.of(1)));
        show(b.equals(new StringBuilder(b)), b.compareTo(new StringBuilder("ab")), new StringBuilder('a').length());
        CharSequence old = new StringBuffer("old").append(1).reverse();
        show(old, old.charAt(0), old.length());
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
