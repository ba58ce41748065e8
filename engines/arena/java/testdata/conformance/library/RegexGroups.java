import java.util.regex.*;

/** Pattern and Matcher. */
public class RegexGroups {
    public static void main(String[] args) {
        Matcher m = Pattern.compile("(?<side>[a-z]+)(?: (\\d+))?", Pattern.CASE_INSENSITIVE).matcher("Links 2, rechts; VOR 10");
        attempt(m::group);
        while (m.find()) show(m.group(), m.group("side"), m.group(2), m.start(), m.end(1), m.start(2));
        show(m.groupCount(), m.matches(), m.lookingAt(), m.find(9), m.group(), m.reset("x").matches(), m.pattern());
        attempt(() -> m.group(3));
        StringBuilder out = new StringBuilder();
        Matcher digits = Pattern.compile("\\d").matcher("a1b2c");
        while (digits.find()) digits.appendReplacement(out, Matcher.quoteReplacement("$".repeat(Integer.parseInt(digits.group()))));
        show(digits.appendTail(out), Pattern.matches(Pattern.quote("a\\E*"), "a\\E*"), Pattern.compile("+", Pattern.LITERAL).split("1+2").length);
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
