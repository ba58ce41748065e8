import java.util.*;

public class VarTypes {
    public static void main(String[] args) {
        var counter = new Object() {
            int count;
            int next() { return ++count; }
        };
        counter.next();
        var things = new ArrayList<>();
        things.add(1);
        things.add("two");
        var mixed = List.of(1, 2.5);
        var small = (byte) 127;
        small++;
        List<? extends Number> source = List.of(4);
        var copy = source;
        copy = List.of(4.5);
        var first = copy.get(0);
        first = 7L;
        for (var entry : Map.of("k", new int[] {3}).entrySet()) System.out.println(entry.getKey().length() + entry.getValue()[0]);
        System.out.println(counter.count + " " + things + " " + mixed.get(1).intValue() + " " + small + " " + first);
    }
}
