import java.util.*;

/** Text as beginners treat it: a character at a time, with + in a loop, split and parseInt. */
public class Letters {
    private static final String LINE = "Der Rover faehrt 12 Felder nach Norden und findet 7 Steine";

    int round(int n) {
        int sum = 0;
        for (int turn = 0; turn < 25; turn++) {
            String shifted = "";
            for (char c : LINE.toCharArray()) {
                if (Character.isLetter(c)) shifted += (char) ('A' + (Character.toUpperCase(c) - 'A' + n + turn) % 26);
                else if (!Character.isDigit(c)) shifted += c;
            }
            String[] words = (LINE + " " + turn).toLowerCase().split(" ");
            for (String word : words) {
                switch (word) {
                    case "rover", "steine" -> sum += 2;
                    default -> sum += Character.isDigit(word.charAt(0)) ? Integer.parseInt(word) : word.compareTo("nach");
                }
                if (word.contains("e")) sum += String.valueOf(sum).length();
            }
            Arrays.sort(words);
            sum += new StringBuilder(shifted).reverse().toString().indexOf('E') + words[5].length();
        }
        return sum;
    }
}
