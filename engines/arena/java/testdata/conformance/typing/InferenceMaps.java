import java.util.*;

public class InferenceMaps {
    public static void main(String[] args) {
        Map<Integer, List<String>> byLength = new TreeMap<>(Comparator.reverseOrder());
        Map<String, Integer> counts = new TreeMap<>();
        Map<Character, Map<Integer, Set<String>>> nested = new HashMap<>();
        for (String word : "a bb a cc bb a".split(" ")) {
            byLength.computeIfAbsent(word.length(), k -> new ArrayList<>()).add(word);
            counts.merge(word, 1, Integer::sum);
            counts.compute("all", (k, v) -> v == null ? 1 : v + 1);
            nested.computeIfAbsent(word.charAt(0), k -> new HashMap<>()).computeIfAbsent(1, k -> new TreeSet<>()).add(word);
        }
        List<Map.Entry<String, Integer>> entries = new ArrayList<>(counts.entrySet());
        entries.sort(Map.Entry.<String, Integer>comparingByValue().reversed());
        System.out.println(byLength + " " + entries + " " + nested);
        entries.sort(Comparator.comparing(Map.Entry::getKey));
        System.out.println(Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey().length() + " " + entries.get(0));
        System.out.println(byLength.getOrDefault(9, new ArrayList<>()).size());
    }
}
