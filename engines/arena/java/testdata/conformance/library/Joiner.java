import java.util.*;

/** StringJoiner. */
public class Joiner {
    public static void main(String[] args) {
        StringJoiner j = new StringJoiner(", ", "<", ">");
        show(j.toString(), j.length(), j.setEmptyValue("none").toString());
        show(j.add("").toString(), j.add("a").add(null).toString(), j.merge(new StringJoiner("-", "(", ")").add("x").add("y")), j.length());
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
