/** The exceptions of StringBuilder. */
public class TextBuilderErrors {
    public static void main(String[] args) {
        StringBuilder b = new StringBuilder("abc");
        attempt(() -> b.charAt(3));
        attempt(() -> b.setCharAt(-1, 'x'));
        attempt(() -> b.deleteCharAt(3));
        attempt(() -> b.insert(4, "x"));
        attempt(() -> b.delete(2, 1));
        attempt(() -> b.replace(5, 6, "x"));
        attempt(() -> b.substring(1, 4));
        attempt(() -> b.setLength(-1));
        attempt(() -> new StringBuilder(-1));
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
