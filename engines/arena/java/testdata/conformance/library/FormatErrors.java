/** What a wrong format says. */
public class FormatErrors {
    public static void main(String[] args) {
        for (String format : new String[] {"%q", "100%", "%f", "%d %d", "%.2d", "%-d", "%05s", "%,x", "%+ d", "%--3d", "%.f", "% ", "%!", "%3$s", "%D", "%#d"}) {
            attempt(() -> String.format(format, 1));
        }
        attempt(() -> String.format("%d", 1.5));
        attempt(() -> String.format("%d", "1"));
        attempt(() -> String.format("%c", "c"));
        attempt(() -> String.format("%d", 'c'));
        attempt(() -> System.out.printf("before %d after", true));
        attempt(() -> System.out.printf("never %q", true));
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
