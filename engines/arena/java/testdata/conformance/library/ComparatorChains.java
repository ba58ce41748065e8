import java.util.*;

/** Building orders from others. */
public class ComparatorChains {
    record Rock(String name, int water, double weight) {}

    public static void main(String[] args) {
        List<Rock> rocks = new ArrayList<>(List.of(new Rock("b", 2, 1.5), new Rock("a", 2, 0.5), new Rock("C", 1, 1.5)));
        List<Comparator<Rock>> orders = List.of(
            Comparator.comparing(Rock::name),
            Comparator.comparing(Rock::name, String.CASE_INSENSITIVE_ORDER).reversed(),
            Comparator.comparingInt(Rock::water).thenComparing(Rock::name),
            Comparator.comparingDouble(Rock::weight).reversed().thenComparingInt(rock -> -rock.water()),
            Comparator.<Rock>comparingLong(rock -> rock.water).thenComparing(Rock::name, Comparator.reverseOrder()));
        for (Comparator<Rock> order : orders) {
            rocks.sort(order);
            show(rocks);
        }
        List<String> names = Arrays.asList("b", null, "a");
        names.sort(Comparator.nullsFirst(Comparator.naturalOrder()));
        show(names);
        names.sort(Comparator.nullsLast(Collections.reverseOrder()));
        show(names);
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
