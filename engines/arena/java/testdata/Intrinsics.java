import java.util.*;

/** Calls each native that translated code has a twin of: with arguments at all edges, and with plain ones. */
public class Intrinsics {
    static final String LONG = "ab".repeat(40) + "c";
    static final String[] TEXTS = {null, "", "a", "ab", "abc", LONG, new String(LONG), LONG + "\u00e4\ud83d\ude00"};
    static final int[] INDICES = {Integer.MIN_VALUE, -1, 0, 1, 3, 81, Integer.MAX_VALUE};
    static final long[] LONGS = {Long.MIN_VALUE, Integer.MIN_VALUE, -10, -1, 0, 9, 10, Long.MAX_VALUE};
    static final double[] DOUBLES = {Double.NaN, Double.NEGATIVE_INFINITY, -2.5, -0.0, 4.9e-324, 2.3e-308, 0.1, 0.5, 2, 725.3, 1e300};
    static int sum;

    interface Case { Object get(); }

    /** Folds the outcome and the steps so far into the sum. */
    static void note(Case c) {
        Object outcome;
        try {
            outcome = c.get();
        } catch (RuntimeException e) {
            outcome = e.toString();
        }
        sum = 31 * sum + Objects.hashCode(outcome) + (int) System.nanoTime();
    }

    static void texts() {
        for (String a : TEXTS) {
            note(() -> a.hashCode() + new String(a.toCharArray()) + a.equals(TEXTS));
            note(() -> switch (a) { case "ab" -> 1; case "abd" -> 2; default -> 3; });
            for (String b : TEXTS) {
                note(() -> a + '-' + b + a.equals(b) + a.compareTo(b));
                note(() -> new StringBuilder().append(a).append(b).toString());
                for (int i : INDICES) note(() -> a.indexOf(b, i) + " " + a.startsWith(b, i));
            }
            for (int i : INDICES) {
                for (int c : new int[] {-1, 'b', 'c', 0xd83d, 0x1f600}) note(() -> a.indexOf(c, i));
                for (int j : INDICES) note(() -> a.substring(i, j) + (a.substring(i, j) == a));
            }
        }
    }

    static void arrays() {
        for (int i : INDICES) {
            for (int j : INDICES) {
                note(() -> { long[] a = new long[81]; Arrays.fill(a, i, j, -3L << 40); return Arrays.hashCode(a.clone()); });
                note(() -> { byte[] a = new byte[81]; Arrays.fill(a, i, j, (byte) -3); return Arrays.hashCode(a); });
                note(() -> { char[] a = LONG.toCharArray(); System.arraycopy(a, i, a, j, 70); return new String(a); });
                note(() -> { String[] a = TEXTS.clone(); System.arraycopy(TEXTS, 1, a, i, j); return Arrays.hashCode(a); });
            }
            note(() -> Arrays.copyOf(TEXTS, Math.min(i, 5000)).length);
        }
        Object[] all = {null, "text", new int[2], new float[2], new String[] {"a", "b"}, new Integer[2], new Object[2], new Object()};
        for (Object a : all) {
            note(() -> a.getClass().getName() + a.hashCode() + a.hashCode());
            for (Object b : all) note(() -> { System.arraycopy(a, 0, b, 0, 2); return a; });
        }
    }

    static void numbers() {
        for (int i = -1; i < 260; i++) {
            int c = i;
            note(() -> "" + Character.isDigit(c) + Character.isLetter(c) + Character.isAlphabetic(c) + Character.isLetterOrDigit(c)
                + Character.isUpperCase(c) + Character.isLowerCase(c) + Character.isWhitespace(c)
                + Character.toUpperCase(c) + Character.toLowerCase(c));
        }
        for (long x : LONGS) {
            note(() -> x + "," + (int) x + (char) x + Long.bitCount(x) + Long.numberOfLeadingZeros(x) + Long.numberOfTrailingZeros(x));
            note(() -> (float) x + (float) (x / 3 + 1));
            for (long y : LONGS) note(() -> x / y + "," + x % y + (int) x / (int) y + (int) x % (int) y + x / -1 + (int) x / -1);
        }
        for (double x : DOUBLES) {
            note(() -> List.of(Math.sqrt(x), Math.floor(x), Math.ceil(x), Math.rint(x), Double.doubleToLongBits(x)));
            for (double y : DOUBLES) note(() -> List.of(Math.pow(x, y), x % y, (float) x % (float) y));
        }
    }

    static int depth(int n) { return n == 0 ? (int) System.nanoTime() : 1 + depth(n - 1); }

    public static void main(String[] args) {
        for (Runnable part : List.<Runnable>of(Intrinsics::texts, Intrinsics::arrays, Intrinsics::numbers)) {
            part.run();
            note(() -> depth(249) + depth(250) + depth(251) + depth(900));
            System.out.println(sum);
        }
    }
}

class PlainCases {
    public static void main(String[] args) {
        String text = "abc";
        int[] numbers = {1, 2};
        long sum = 0;
        for (int i = 0; i < 200; i++) {
            char c = text.charAt(i % 3);
            String joined = text + c + i;
            switch (joined.substring(1, 3)) { case "bc" -> sum++; }
            sum += joined.hashCode() + joined.compareTo(text) + joined.indexOf(c) + joined.indexOf("c1") + text.toCharArray().length;
            if (joined.startsWith(text) && !joined.equals(text) && numbers.getClass() != null) sum++;
            sum += new StringBuilder(0).append(text).toString().length() + Character.class.hashCode();
            Arrays.fill(numbers, i);
            sum += numbers.clone()[1] + Arrays.copyOf(args, 1).length;
            if (Character.isDigit(c) | Character.isLetter(c) | Character.isAlphabetic(c) | Character.isLetterOrDigit(c)) sum++;
            if (Character.isUpperCase(c) | Character.isLowerCase(c) | Character.isWhitespace(c)) sum++;
            sum += Character.toUpperCase(c) + Character.toLowerCase(c);
            sum += Long.bitCount(sum) + Long.numberOfLeadingZeros(i) + Long.numberOfTrailingZeros(i);
            sum += Double.doubleToLongBits(Math.sqrt(i) + Math.floor(i) + Math.ceil(i) + Math.rint(i) + Math.pow(i, 2) + (i + 0.5) % 7);
        }
        System.out.println(sum);
    }
}
