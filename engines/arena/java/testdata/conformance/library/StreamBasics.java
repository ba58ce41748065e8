import java.util.*;
import java.util.concurrent.Callable;
import java.util.function.*;
import java.util.regex.*;
import java.util.stream.*;

/** The sources, steps and ends of streams of objects. */
public class StreamBasics {
    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

    static void attempt(Callable<?> call) {
        try {
            System.out.println(call.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        List<String> words = List.of("Krater", "Tal", "Hang", "Düne", "Tal", "Fels");
        show(words.stream().filter(w -> w.length() > 3).map(String::toUpperCase).sorted().toList());
        show(words.stream().distinct().skip(1).limit(3).toArray(), words.stream().map(String::length).toArray(Integer[]::new));
        show(words.stream().sorted(Comparator.comparing(String::length).reversed().thenComparing(Comparator.naturalOrder())).toList());
        show(words.stream().takeWhile(w -> !w.equals("Hang")).toList(), words.stream().dropWhile(w -> w.length() != 3).toList());
        show(words.stream().flatMap(w -> Arrays.stream(w.split(""))).distinct().count(), words.stream().flatMapToInt(String::chars).sum());
        show(words.stream().reduce("", (a, b) -> a + b.charAt(0)), words.stream().reduce(String::concat), Stream.<String>empty().reduce((a, b) -> a));
        show(words.stream().reduce(0, (sum, w) -> sum + w.length(), Integer::sum), words.stream().map(w -> w.length()).reduce(0, Integer::sum) + 1);
        show(words.stream().min(Comparator.comparingInt(String::length)), words.stream().max(String::compareTo).get().length());
        show(words.stream().anyMatch(String::isEmpty), words.stream().allMatch(Predicate.not(String::isBlank)), Stream.empty().noneMatch(x -> true));
        show(Stream.concat(Stream.of(1), Stream.of(2.5, 3)).toList(), Stream.ofNullable(null).count(), Optional.of(4).stream().toList());
        show(Stream.iterate(new int[] {0, 1}, f -> new int[] {f[1], f[0] + f[1]}).limit(9).map(f -> f[0]).toList());
        show(Stream.iterate(1, n -> n < 50, n -> 3 * n).toList(), Stream.generate(() -> "x").limit(2).toList(), Stream.builder().add(1).add("a").build().toList());
        show(words.stream().collect(StringBuilder::new, StringBuilder::append, StringBuilder::append).reverse());
        show(words.stream().<Character>mapMulti((w, out) -> { if (w.length() == 3) for (char c : w.toCharArray()) out.accept(c); }).toList());
        show("a\nb\r\n\nc\n".lines().toList(), "".lines().count(), "a😀".codePoints().boxed().toList(), "abc".chars().mapToObj(c -> (char) c).toList());
        show(Pattern.compile(", ?").splitAsStream("a, b,c").toList(), Pattern.compile("\\d+").matcher("a1b22").results().map(MatchResult::group).toList());
        show(Pattern.compile("\\d").matcher("a1b2").replaceAll(m -> m.group().repeat(2)), words.parallelStream().map(w -> w.charAt(0)).toList());
        show(StreamSupport.stream(((Iterable<String>) words).spliterator(), false).skip(4).toList(), Arrays.stream(words.toArray(), 1, 3).toList());
        Map<String, Integer> water = new TreeMap<>(Map.of("a", 3, "b", 9, "c", 5));
        water.entrySet().stream().sorted(Map.Entry.<String, Integer>comparingByValue().reversed()).limit(2).forEach(System.out::println);
        show(water.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey).orElse("none"));
        List<List<Integer>> rows = List.of(List.of(1, 2), List.of(), List.of(3));
        List<Number> flat = rows.stream().flatMap(List::stream).collect(Collectors.toList());
        show(flat, rows.stream().flatMap(Collection::stream).mapToInt(Integer::intValue).max(), Stream.of(1, null).toList());
        List<? extends Number> some = List.of(1, 2.5);
        show(some.stream().mapToDouble(Number::doubleValue).sum(), some.stream().map(n -> n.intValue() * 2).toList());
        Iterator<String> each = words.stream().skip(4).iterator();
        show(each.next(), each.hasNext(), each.hasNext(), each.next(), each.hasNext());
        Stream<String> once = words.stream();
        once.count();
        attempt(() -> once.count());
        attempt(() -> words.stream().toList().add("x"));
        attempt(() -> words.stream().limit(-1));
        attempt(() -> Stream.of((Object) null).findFirst());
        attempt(() -> words.stream().filter(String::isEmpty).findFirst().orElseThrow());
        try (Stream<String> closing = words.stream().onClose(() -> System.out.println("closed")).map(w -> w + "!")) {
            show(closing.findFirst());
        }
    }
}
