import java.util.*;

/** Formats random numbers with random flags. */
public class Formats {
    public static void main(String[] args) {
        Random r = new Random(1);
        for (int i = 0; i < 6000; i++) {
            String format = "%";
            for (char flag : "-+ 0,(#".toCharArray()) format += r.nextInt(7) == 0 ? "" + flag : "";
            format += r.nextInt(4) > 0 ? "" + r.nextInt(1, 14) : "";
            Object value;
            if (i % 3 == 0) {
                format += "dddxo".charAt(r.nextInt(5));
                value = r.nextLong() >> r.nextInt(64);
            } else {
                format += (r.nextBoolean() ? "." + r.nextInt(9) : "") + "fffeEgs".charAt(r.nextInt(7));
                value = Double.parseDouble((r.nextInt() >> r.nextInt(32)) + "e" + r.nextInt(-14, 6));
            }
            String text;
            try {
                text = String.format(i % 5 == 0 ? Locale.GERMANY : Locale.US, format, value);
            } catch (IllegalFormatException e) {
                text = "refused";
            }
            System.out.println(format + " " + value + " [" + text + "]");
        }
    }
}
