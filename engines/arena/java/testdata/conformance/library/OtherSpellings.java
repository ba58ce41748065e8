import java.util.*;

/** Prefixed and unsigned numbers, and the bytes of a text. */
public class OtherSpellings {
    public static void main(String[] args) {
        show(Integer.decode("-0x1F"), Integer.decode("#ff"), Integer.decode("017"), Integer.decode("0"), Long.decode("+12"), Integer.parseUnsignedInt("ffffffff", 16));
        show(Long.divideUnsigned(-1, 10), Long.remainderUnsigned(-1, 10), Long.divideUnsigned(-1, -2), Long.divideUnsigned(5, -2), Integer.toUnsignedString(-1, 36), Math.absExact(-3));
        attempt(() -> Integer.parseUnsignedInt("-1"));
        attempt(() -> Integer.parseUnsignedInt("4294967296"));
        attempt(() -> Integer.decode("08"));
        attempt(() -> Math.absExact(Long.MIN_VALUE));
        show(Arrays.toString("aä😀\ud800".getBytes()), new String("Hügel".getBytes()));
        RuntimeException quiet = new RuntimeException("quiet", null, false, false) {};
        quiet.addSuppressed(new Error());
        show(quiet.getStackTrace().length, quiet.getSuppressed().length, Collections.lastIndexOfSubList(List.of(1, 2, 1, 2), List.of(1)));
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
