import greenfoot.Actor;
import greenfoot.World;
import java.util.List;

/** The world as Greenfoot's queries see it. Each answer is a fresh copy of what the referee lets the rover sense. */
public class Planet extends World {

    static final Planet MARS = new Planet();

    private static final int HILL = 1, ROCK = 2, MARK = 4, OWN_MARK = 8;

    private Planet() {
    }

    protected void collect(int x, int y, Class<?> kind, List<Actor> found) {
        boolean any = kind == null || kind == Actor.class || kind == Object.class;
        int things = thingsOn(x, y);
        if ((things & HILL) != 0 && (any || kind == Huegel.class)) {
            found.add(new Huegel().placeAt(x, y));
        }
        if ((things & ROCK) != 0 && (any || kind == Gestein.class)) {
            found.add(new Gestein(waterOn(x, y)).placeAt(x, y));
        }
        if ((things & MARK) != 0 && (any || kind == Marke.class)) {
            found.add(new Marke((things & OWN_MARK) != 0 ? seated() : null).placeAt(x, y));
        }
        if (any || kind == Rover.class) {
            for (int others = roversOn(x, y); others > 0; others--) {
                found.add(new Rover().placeAt(x, y));
            }
        }
    }

    private static native int thingsOn(int x, int y);

    private static native int waterOn(int x, int y);

    private static native int roversOn(int x, int y);

    private static native Rover seated();
}
