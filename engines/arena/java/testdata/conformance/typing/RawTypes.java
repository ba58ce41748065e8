import java.util.*;

public class RawTypes {
    static class Box<T> {
        T value;
        List<String> names() { return List.of("a"); }
    }
    static class Point implements Comparable {
        final int x;
        Point(int x) { this.x = x; }
        public int compareTo(Object other) { return x - ((Point) other).x; }
        public String toString() { return "P" + x; }
    }

    static String kind(Object o) { return "Object"; }
    static String kind(String s) { return "String"; }

    public static void main(String[] args) {
        ArrayList points = new ArrayList();
        points.add(new Point(2));
        points.add(new Point(1));
        Collections.sort(points);
        List<Point> typed = new ArrayList<>(points);
        Collections.sort(typed);
        Box box = new Box<String>();
        box.value = 1;
        List<Integer>[] buckets = new List[1];
        buckets[0] = new ArrayList();
        buckets[0].add(3);
        System.out.println(points + " " + Collections.max(typed).x + " " + kind(box.names().get(0)) + " " + (buckets[0].get(0) + 1));
    }
}
