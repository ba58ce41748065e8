import java.awt.*;
import java.util.*;
import java.util.List;

public class Cells {
    public static void main(String[] args) {
        Set<Point> seen = new HashSet<>();
        Point at = new Point();
        for (int i = 0; i < 40; i++) {
            at.translate(i % 3 - 1 + i % 2, i % 5 - 2);
            seen.add(i % 2 == 0 ? new Point(at) : (Point) at.clone());
        }
        System.out.println(seen);
        List<Point> near = new ArrayList<>(seen);
        near.sort(Comparator.comparingDouble(p -> p.distance(at)));
        System.out.println(near.subList(0, 4) + " " + at.getX() + " " + at.distanceSq(1, 2.5));
        at.setLocation(-3, 4);
        System.out.println(at.hashCode() + " " + at.equals(at.getLocation()) + " " + at.distance(0, 0));
    }
}
