/** Every type can be joined to a string, from left to right. */
public class Concatenation {
    public static void main(String[] args) {
        byte b = -5;
        short s = 300;
        char c = 'ß';
        String none = null;
        Object nothing = null, empty = new Object() {
            public String toString() {
                return null;
            }
        };
        System.out.println(b + s + "|" + b + s + "|" + c + 1 + "|" + (c + 1) + "|" + (char) (c + 1));
        System.out.println(none + nothing + empty + true + 1.0f + 1e10 + Long.MIN_VALUE + 1e-4f * b);
        System.out.println('a' + 'b' + "" + 'a' + 'b' + "\uD83D\uDE00".length() + "\uD83D" + (char) (0xDE00 + b + 5));
        String x = "" + b;
        System.out.println(x + 1 + x + 2 + x + 3 + x + 4 + x + 5 + x + 6 + x + 7 + x + 8 + x + 9 + x + 10 + x + 11 + x + 12 + x + 13 + x + 14 + x + 15
                + x + 16 + x + 17 + x + 18 + x + 19 + x + 20 + x + 21 + x + 22 + x + 23 + x + 24 + x + 25 + x + 26 + x + 27 + x + 28
                + x + 29 + x + 30 + x + 31 + x + 32 + x + 33 + x + 34 + x + 35);
    }
}
