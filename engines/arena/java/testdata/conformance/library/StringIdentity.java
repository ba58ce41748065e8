/** When a method returns the very same string, which == can tell. */
public class StringIdentity {
    public static void main(String[] args) {
        String s = "links";
        show(s.trim() == s, s.substring(0) == s, s.toLowerCase() == s, s.replace('x', 'y') == s, s.replace("x", "y") == s);
        show(s.concat("") == s, s.strip() == s, s.toString() == s, String.valueOf((Object) s) == s, s.split(",")[0] == s);
        show(new String(s) == s, new String(s).intern() == s, "LINKS".toLowerCase() == s, " links".trim() == s, s.repeat(1) == s);
        show(s.substring(5) == "", " ".trim() == "", s.repeat(0) == "", String.valueOf(true) == "true", s.replaceAll("x", "") == s);
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
