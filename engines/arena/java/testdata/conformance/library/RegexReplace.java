/** Replacing with groups, anchors and empty matches. */
public class RegexReplace {
    public static void main(String[] args) {
        String[][] cases = {
            {"a1b22", "\\d+", "#"}, {"abc", "", "-"}, {"baaac", "a*", "X"}, {"x=1, y=2", "(\\w)=(\\d)", "$2:$1"}, {"ab", "(a)|b", "[$1]"}, {"ab", "(?<first>a)", "${first}$11\\$"},
            {"a\nb\n", "(?m)^", ">"}, {"a\r\nb\n", "(?m)$", "<"}, {"a\n", "$", "<"}, {" a  b ", "^\\s+|\\s+$", ""}, {"<a><b>", "<.+?>", "T"}, {"größe da", "\\b", "|"},
            {"1234567", "(?<=\\d)(?=(\\d{3})+$)", "."}, {"a,b!", "\\p{Punct}", ""}, {"a\r\nb", "\\R", "/"}, {"a.b", ".", "x"},
        };
        for (String[] c : cases) show(c[0].replaceAll(c[1], c[2]).replace("\r", "\\r"), c[0].replaceFirst(c[1], c[2]).replace("\r", "\\r"));
        for (String replacement : new String[] {"$", "$2", "$x", "\\", "${no}"}) attempt(() -> "a".replaceAll("(a)", replacement));
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }
}
