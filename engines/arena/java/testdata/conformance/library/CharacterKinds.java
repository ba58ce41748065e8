/** The kinds and cases of characters. */
public class CharacterKinds {
    public static void main(String[] args) {
        for (char c : "aZ5 _äÖßª\t\n\u00a0\u2003٣€ÿµ".toCharArray()) {
            show((int) c, Character.isLetter(c), Character.isDigit(c), Character.isLetterOrDigit(c), Character.isAlphabetic(c), Character.isUpperCase(c),
                Character.isLowerCase(c), Character.isWhitespace(c), Character.isSpaceChar(c), (int) Character.toUpperCase(c), (int) Character.toLowerCase(c),
                Character.digit(c, 16), Character.getNumericValue(c));
        }
        show(Character.forDigit(11, 16), (int) Character.forDigit(11, 10), Character.toString(97), Character.toUpperCase(97), Character.toChars(0x1f600).length);
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
