import java.util.*;

public class InferenceComparators {
    record Rock(String name, int water, double weight) { }

    public static void main(String[] args) {
        List<Rock> rocks = new ArrayList<>(List.of(new Rock("b", 2, 1.5), new Rock("a", 2, 0.5), new Rock("c", 1, 2.5)));
        rocks.sort(Comparator.comparing(Rock::water).thenComparing(Rock::name));
        System.out.println(rocks.get(1).name());
        rocks.sort(Comparator.comparingInt((Rock r) -> r.water).reversed().thenComparingDouble(r -> -r.weight));
        System.out.println(rocks.get(0).name());
        rocks.sort(Comparator.<Rock, String>comparing(r -> r.name).thenComparing(r -> r.water).thenComparing((a, b) -> 0));
        rocks.sort(Comparator.comparing(r -> r.name, Comparator.reverseOrder()));
        System.out.println(rocks.get(0).name());
        Collections.sort(rocks, Collections.reverseOrder(Comparator.comparing(Rock::weight)));
        System.out.println(Collections.min(rocks, Comparator.comparing(r -> r.weight() * r.water())).name());
        PriorityQueue<int[]> queue = new PriorityQueue<>(Comparator.comparingInt(a -> a[1]));
        PriorityQueue<Rock> other = new PriorityQueue<>((a, b) -> b.water - a.water);
        queue.add(new int[] {1, 2});
        other.addAll(rocks);
        System.out.println(queue.poll()[1] + " " + other.poll().water());
    }
}
