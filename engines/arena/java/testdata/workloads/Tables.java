import java.util.*;

/** Keeps numbers and records in the usual collections. */
public class Tables {
    record Point(int x, int y) { }

    enum Ground { SAND, ROCK, HILL }

    int round(int n) {
        Map<Point, Integer> visits = new HashMap<>();
        TreeMap<Integer, Point> sorted = new TreeMap<>();
        Set<Integer> seen = new HashSet<>();
        List<Point> path = new ArrayList<>();
        Deque<Integer> recent = new LinkedList<>();
        int sum = 0;
        for (int i = 0; i < 250; i++) {
            n = n * 1103515245 + 12345;
            Point p = new Point(n >>> 28, n >>> 16 & 7);
            visits.merge(p, 1, Integer::sum);
            sorted.put(n >>> 22, p);
            if (seen.add(n >>> 23)) path.add(0, p);
            recent.addLast(i);
            if (recent.size() > 10) sum += recent.removeFirst();
            sum += Ground.values()[p.x() % 3].ordinal();
        }
        for (var entry : sorted.entrySet()) sum = sum * 31 + entry.getKey() * visits.get(entry.getValue());
        path.removeIf(p -> p.x() == p.y());
        return sum + path.indexOf(new Point(3, 4));
    }
}
