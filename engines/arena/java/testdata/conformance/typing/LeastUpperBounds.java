import java.util.*;

public class LeastUpperBounds {
    interface Drives { default String drive() { return "drives"; } }
    interface Digs { default String dig() { return "digs"; } }
    static class Mole implements Drives, Digs { }
    static class Digger implements Digs, Drives { }

    static <T> T pick(T a, T b) { return b; }

    public static void main(String[] args) {
        var either = pick(new Mole(), new Digger());
        System.out.println(either.drive() + " " + either.dig());
        for (var machine : List.of(new Mole(), new Digger())) System.out.println(machine.dig() + " " + machine.drive());
        System.out.println(pick(new ArrayList<String>(), new TreeSet<>(List.of("s"))).iterator().next().length());
        System.out.println(pick(List.of(1), List.of(2.5)).get(0).intValue() + " " + pick(new String[0], new Integer[1]).length);
        Comparable<?> comparable = pick("a", 1);
        System.out.println(comparable + " " + pick(null, "b").length());
    }
}
