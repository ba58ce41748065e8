package greenfoot;

/** Runs the world. The driver makes the one object of this class, calls its methods, and reads and sets its fields. */
final class Director {

    static Director current;
    /** How many actors have been constructed. */
    static int made;
    /** The side of a picture whose file is missing: it fills a cell, unless cells are mere pixels. */
    static int usualSide = 50;

    World world;
    /** The actor whose methods the user calls. This keeps it alive when it leaves the world. */
    Actor rover;
    boolean running;
    /** What the driver passes to the methods below. */
    int x, y, rotation;

    Director() {
        current = this;
    }

    static void noteCellSize(int cellSize) {
        usualSide = cellSize >= 5 ? cellSize : 30;
    }

    /** Lets the world act, and then each actor that was awake in it when the pass began. */
    void pass() {
        if (!running) {
            running = true;
            world.started();
        }
        World acting = world;
        acting.act();
        Actor[] actors = acting.population.inActOrder();
        for (int i = 0; i < actors.length; i++) {
            if (actors[i].passesToSleep != 0) {
                actors[i].passesToSleep = Math.max(actors[i].passesToSleep - 1, -1);
                actors[i] = null;
            }
        }
        for (int i = 0; i < actors.length && world == acting; i++) {
            if (actors[i] != null && actors[i].world != null && !actors[i].idle) {
                actors[i].act();
            }
        }
        if (!running) {
            world.stopped();
        }
    }

    /** Empties the world, and makes it x cells wide and y cells high. */
    void resize() {
        for (Actor actor : world.population.all.copy()) {
            world.population.remove(actor);
            actor.world = null;
        }
        world.labels.count = 0;
        world.width = x;
        world.height = y;
    }

    /** Sets the rover down at x and y. */
    void land() {
        world.addObject(rover, x, y);
        rover.rotation = rotation;
    }

    /** Sets x and y to the empty cell nearest to the middle of the world's left half. It avoids the top row, where displays lie. */
    void findFreeCell() {
        int left = world.width / 4, middle = world.height / 2;
        for (int distance = 0; distance < Math.min(world.width + world.height, 200); distance++) {
            for (int dx = -distance; dx <= distance; dx++) {
                int dy = distance - Math.abs(dx);
                if (isFree(left + dx, middle + dy) || isFree(left + dx, middle - dy)) {
                    return;
                }
            }
        }
        x = left;
        y = middle;
    }

    private boolean isFree(int column, int row) {
        x = column;
        y = row;
        boolean inside = x >= 0 && x < world.width && y >= Math.min(1, world.height - 1) && y < world.height;
        return inside && Space.covering(world, x, y, null, null).isEmpty();
    }

    static native void endRound();

    static native boolean isIdle(Class<?> kind);

    static native String readLine();

    /** Pictures are counted from 1. These two return 0 if the project has no such picture. */
    static native int pictureOf(Class<?> kind);

    static native int pictureNamed(String file);

    static native int widthOf(int picture);

    static native int heightOf(int picture);
}
