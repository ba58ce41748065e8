import java.util.*;

/** Classes that extend those of the library. */
public class OwnCollections {
    static class Squares extends AbstractList<Integer> {
        public Integer get(int index) { return index * index; }
        public int size() { return 4; }
    }

    static class Log extends ArrayList<String> {
        int size = -1;

        @Override public boolean add(String line) { return super.add(line + "!"); }
        void ensure() { add("sure"); }
    }

    static class Counter extends HashMap<String, Integer> {
        int find(Object key) { return -1; }
        void grow() { System.out.println("own method"); }
    }

    static class Single extends AbstractMap<String, Integer> {
        public Set<Entry<String, Integer>> entrySet() { return Set.of(new SimpleEntry<>("only", 1)); }
    }

    public static void main(String[] args) {
        show(new Squares(), new Squares().contains(9), new Squares().subList(1, 3), new Single(), new Single().get("only"), new Single().keySet());
        Log log = new Log();
        log.ensure();
        log.addAll(List.of("plain"));
        Counter counter = new Counter();
        counter.put("a", 1);
        show(log, log.size(), log.size, counter.get("a"), counter.find("a"));
        List<Object> self = new ArrayList<>();
        self.add(self);
        show(self);
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
