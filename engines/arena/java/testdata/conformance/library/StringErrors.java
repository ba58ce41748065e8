/** The exceptions of String. */
public class StringErrors {
    public static void main(String[] args) {
        attempt(() -> "abc".charAt(3));
        attempt(() -> "abc".charAt(-1));
        attempt(() -> "abc".substring(4));
        attempt(() -> "abc".substring(2, 1));
        attempt(() -> "abc".substring(-1, 2));
        attempt(() -> "abc".repeat(-1));
        attempt(() -> new String(new char[2], 1, 2));
        attempt(() -> "abc".getChars(0, 3, new char[2], 0));
        refused(() -> "abc".contains(null));
        refused(() -> "abc".compareTo(null));
        refused(() -> "abc".startsWith(null));
        refused(() -> "abc".concat(null));
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    static void refused(Runnable action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getName());
        }
    }
}
