/** What a malformed pattern says. */
public class RegexErrors {
    public static void main(String[] args) {
        for (String pattern : new String[] {"*", "+", "a**", "(", "a)", ")", "[", "[a", "[b-a]", "{", "a{2", "a{2,1}", "\\", "\\y", "\\p{No such}", "(?z)", "\\xg", "(?<1>a)"}) {
            attempt(() -> "text".split(pattern));
        }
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
