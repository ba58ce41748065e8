import java.util.*;

/** Matches, replaces and splits random texts with random regular expressions. */
public class Patterns {
    static final Random RANDOM = new Random(1);

    static String pick(String... choices) { return choices[RANDOM.nextInt(choices.length)]; }

    static String pattern(int depth) {
        String all = "";
        for (int n = RANDOM.nextInt(1, 4); n > 0; n--) {
            String times = pick("", "", "", "*", "+", "?", "*?", "+?", "??", "{2}", "{1,2}", "*+");
            all += switch (RANDOM.nextInt(depth > 0 ? 9 : 5)) {
                case 0 -> pick("^", "$", "\\b", "\\B", "(?<=a)", "(?<![ab]{1,2})", "(?i)");
                case 5 -> pick("(?=", "(?!", "(?>") + pattern(depth - 1) + ")";
                case 6, 7 -> pick("(", "(?:") + pattern(depth - 1) + "|" + pattern(0) + ")" + times;
                case 8 -> "(" + pattern(depth - 1) + ")" + times;
                default -> pick("a", "b", "a", ".", "\\d", "\\w", "\\S", " ", "[ab]", "[^a]", "[a-c&&[^b]]", "\\.") + times;
            };
        }
        return all;
    }

    public static void main(String[] args) {
        for (int i = 0; i < 5000; i++) {
            String pattern = pattern(i % 3), text = "";
            for (int n = RANDOM.nextInt(8); n > 0; n--) text += pick("a", "a", "b", "A", "1", " ", ".");
            System.out.println(pattern + " '" + text + "' " + text.matches(pattern) + " " + text.replaceAll(pattern, "<$0>") + " " + Arrays.toString(text.split(pattern)));
        }
    }
}
