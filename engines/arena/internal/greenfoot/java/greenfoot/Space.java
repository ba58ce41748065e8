package greenfoot;

import java.util.ArrayList;
import java.util.List;

/** Places and queries. They stand here so that Actor and World have no methods but Greenfoot's. */
final class Space {

    /** Returns the world that an actor is in, and throws if there is none. */
    static World around(Actor actor) {
        if (actor.world == null) {
            throw new IllegalStateException(actor.joined == 0
                ? "This actor is in no world yet. Add it to one first."
                : "This actor has been removed from its world.");
        }
        return actor.world;
    }

    static void put(Actor actor, int x, int y) {
        World world = actor.world;
        actor.x = world.bounded ? Math.max(0, Math.min(x, world.width - 1)) : x;
        actor.y = world.bounded ? Math.max(0, Math.min(y, world.height - 1)) : y;
    }

    static Actor first(List<?> found) {
        return found.isEmpty() ? null : (Actor) found.get(0);
    }

    /** Returns more pixels than the picture reaches from its centre, however it is turned. */
    private static int reach(Actor actor) {
        return actor.image == null ? 1 : actor.image.width / 2 + actor.image.height / 2 + 3;
    }

    private static boolean isFar(Actor actor, int x, int y, int pixels, int cellSize) {
        long dx = ((long) actor.x - x) * cellSize, dy = ((long) actor.y - y) * cellSize;
        return dx > pixels || -dx > pixels || dy > pixels || -dy > pixels;
    }

    /** Returns the actors whose pictures cover the centre of a cell. */
    static <A> List<A> covering(World world, int x, int y, Class<A> kind, Actor except) {
        Roster roster = world.population.of(kind);
        List<A> found = new ArrayList<>();
        for (int i = 0; i < roster.count; i++) {
            Actor other = roster.actors[i];
            if (other != except && !isFar(other, x, y, reach(other), world.cellSize) && covers(other, x, y, world.cellSize)) {
                found.add((A) other);
            }
        }
        return found;
    }

    private static boolean covers(Actor actor, int x, int y, int cellSize) {
        return actor.image != null && new Outline(actor, cellSize).contains(x * cellSize + cellSize / 2, y * cellSize + cellSize / 2);
    }

    static <A> List<A> touching(Actor actor, Class<A> kind) {
        World world = around(actor);
        Roster roster = world.population.of(kind);
        List<A> found = new ArrayList<>();
        int own = reach(actor);
        for (int i = 0; i < roster.count; i++) {
            Actor other = roster.actors[i];
            if (other != actor && !isFar(other, actor.x, actor.y, own + reach(other), world.cellSize) && actor.intersects(other)) {
                found.add((A) other);
            }
        }
        return found;
    }

    /** An actor without a picture counts as the centre of its cell. */
    static boolean overlap(Actor a, Actor b) {
        int cellSize = around(a).cellSize;
        around(b);
        if (a.image == null) {
            return b.image == null ? a.x == b.x && a.y == b.y : covers(b, a.x, a.y, cellSize);
        }
        return b.image == null ? covers(a, b.x, b.y, cellSize) : new Outline(a, cellSize).meets(new Outline(b, cellSize));
    }

    static <A> List<A> neighbours(Actor actor, int distance, boolean diagonal, Class<A> kind) {
        Roster roster = around(actor).population.of(kind);
        if (distance < 0) {
            throw new IllegalArgumentException("The distance " + distance + " is negative.");
        }
        List<A> found = new ArrayList<>();
        for (int i = 0; i < roster.count; i++) {
            Actor other = roster.actors[i];
            int dx = Math.abs(other.x - actor.x), dy = Math.abs(other.y - actor.y);
            int steps = diagonal ? Math.max(dx, dy) : dx + dy;
            if (steps > 0 && steps <= distance) {
                found.add((A) other);
            }
        }
        return found;
    }

    /** The distance between the centres is measured in whole pixels, rounded down. */
    static <A> List<A> inRange(Actor actor, int radius, Class<A> kind) {
        World world = around(actor);
        Roster roster = world.population.of(kind);
        List<A> found = new ArrayList<>();
        double cell = world.cellSize, beyond = Math.max(0, radius * cell + 1);
        for (int i = 0; i < roster.count; i++) {
            Actor other = roster.actors[i];
            double dx = (other.x - actor.x) * cell, dy = (other.y - actor.y) * cell;
            if (other != actor && dx * dx + dy * dy < beyond * beyond) {
                found.add((A) other);
            }
        }
        return found;
    }
}
