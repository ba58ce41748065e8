import java.util.*;

/** Builds a text, cuts it into words and counts them in a map. */
public class Words {
    private static final String[] SIDES = {"vorne", "links", "rechts"};

    int round(int n) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 400; i++) {
            text.append(SIDES[(n + i) % 3]).append(i * n % 50).append(' ');
        }
        String all = text.toString();
        Map<String, Integer> counts = new HashMap<>();
        int sum = 0;
        for (int from = 0, to; (to = all.indexOf(' ', from)) >= 0; from = to + 1) {
            String word = all.substring(from, to);
            String key = word + "," + word.length();
            counts.put(key, counts.getOrDefault(key, 0) + 1);
            for (int i = 0; i < word.length(); i++) {
                if (word.charAt(i) == 'e') sum++;
            }
            if (word.startsWith("links") || word.equals("vorne0")) sum += 3;
        }
        for (Map.Entry<String, Integer> entry : counts.entrySet()) {
            sum = sum * 31 + entry.getKey().length() * entry.getValue();
        }
        return sum;
    }
}
