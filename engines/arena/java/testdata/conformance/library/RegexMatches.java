/** Whole matches of everyday and intricate patterns. */
public class RegexMatches {
    public static void main(String[] args) {
        String[] patterns = {
            "\\d+", "-?\\d+(\\.\\d+)?", "[a-z]+", "(?i)[a-zä]+", "(?iu)[a-zä]+", "\\p{L}+", "\\p{Lu}\\p{Ll}*", "[^\\d\\s]*", "[\\w&&[^b]]+", "[a-c[0-9]]{2,3}", "(a|ab)(c|bcd)?",
            "(.)\\1*", "(?<x>a)b?\\k<x>", "a*+a", "(?>a|ab)c", "(a*)*b?", ".*\\bb.*", "(?!a).*", ".*(?<=c)", "\\Qa.c\\E", "[]a-]+", "(?s).+", "(?x) a b # both\n c", "\\x61\\u0062\\0143", "", "a{0}|1{2,}?",
        };
        String[] texts = {"", "a", "aa", "aba", "abc", "abcd", "a.c", "a b", "ABC", "Äb", "12", "11", "-1.5", "a\n", "a-]", "😀"};
        for (String pattern : patterns) {
            for (String text : texts) System.out.print(text.matches(pattern) ? "x" : ".");
            System.out.println();
        }
    }
}
