/** Parsing doubles, floats and booleans. */
public class ParseFractions {
    public static void main(String[] args) {
        String[] texts = {"1", " -1.5\n", ".5", "5.", "1e3", "1E-400", "1e400", "2f", "3D", "0x1p3", "NaN", "-Infinity", "", "3,5", "1.2.3", "inf", "nan", "1_0", "e", "f", "1e", "--1", "0x1"};
        for (String s : texts) attempt(() -> System.out.print(Double.parseDouble(s) + " " + Float.parseFloat(s) + " "));
        refused(() -> Double.parseDouble(null));
        show(Double.valueOf("0.1"), Boolean.parseBoolean("TRUE"), Boolean.parseBoolean("yes"), Boolean.valueOf(null));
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

    static void refused(Runnable action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getName());
        }
    }
}
