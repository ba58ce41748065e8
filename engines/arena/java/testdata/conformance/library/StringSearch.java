/** Finding characters and parts, at and beyond the ends. */
public class StringSearch {
    public static void main(String[] args) {
        String s = "Hügel am Hügel 😀!";
        for (int from : new int[] {-3, 0, 1, 9, 15, 18, 99}) {
            show(s.indexOf("Hügel", from), s.lastIndexOf("Hügel", from), s.indexOf('l', from), s.lastIndexOf('l', from),
                s.indexOf("", from), s.lastIndexOf("", from), s.startsWith("", from), s.startsWith("Hü", from));
        }
        show(s.indexOf(0x1f600), s.lastIndexOf(0x1f600), s.indexOf(-1), s.indexOf('\ude00'), s.codePointAt(15), s.codePointCount(0, 18));
        show(s.contains("am"), s.contains(new StringBuilder("ma")), s.endsWith("!"), "a".endsWith("ba"), "".contains(""));
        show(s.regionMatches(9, "Hügel", 0, 5), s.regionMatches(true, 0, "xHÜ", 1, 2), s.regionMatches(17, "!!", 0, 2));
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
