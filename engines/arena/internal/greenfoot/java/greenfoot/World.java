package greenfoot;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** A grid of square cells with actors on it. */
public abstract class World {

    // The driver reads these by their names.
    int width, height;
    final int cellSize;
    final Population population = new Population();
    final Roster labels = new Roster(null);
    GreenfootImage background;

    final boolean bounded;

    public World(int worldWidth, int worldHeight, int cellSize) {
        this(worldWidth, worldHeight, cellSize, true);
    }

    public World(int worldWidth, int worldHeight, int cellSize, boolean bounded) {
        if (worldWidth <= 0 || worldHeight <= 0 || cellSize <= 0) {
            throw new IllegalArgumentException("The width, the height and the cell size of a world must be at least 1.");
        }
        width = worldWidth;
        height = worldHeight;
        this.cellSize = cellSize;
        this.bounded = bounded;
        Director.noteCellSize(cellSize);
        setBackground(new GreenfootImage(Director.pictureOf(getClass()), false));
    }

    public void act() {
    }

    public void started() {
    }

    public void stopped() {
    }

    public void repaint() {
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    public int getCellSize() {
        return cellSize;
    }

    public void addObject(Actor object, int x, int y) {
        if (object.world == this) {
            return;
        }
        if (object.world != null) {
            object.world.removeObject(object);
        }
        object.world = this;
        population.add(object);
        Space.put(object, x, y);
        object.setLocation(object.x, object.y); // A subclass that overrides this hears of its first place too.
        object.addedToWorld(this);
    }

    public void removeObject(Actor object) {
        if (object != null && object.world == this) {
            population.remove(object);
            object.world = null;
        }
    }

    public void removeObjects(Collection<? extends Actor> objects) {
        for (Actor object : objects) {
            removeObject(object);
        }
    }

    public <A> List<A> getObjects(Class<A> cls) {
        Roster roster = population.of(cls);
        List<A> found = new ArrayList<>(roster.count);
        for (int i = 0; i < roster.count; i++) {
            found.add((A) roster.actors[i]);
        }
        return found;
    }

    public <A> List<A> getObjectsAt(int x, int y, Class<A> cls) {
        return Space.covering(this, x, y, cls, null);
    }

    public int numberOfObjects() {
        return population.all.count;
    }

    public void setActOrder(Class... classes) {
        population.setOrders(classes, population.paintOrder);
    }

    public void setPaintOrder(Class... classes) {
        population.setOrders(population.actOrder, classes);
    }

    public void showText(String text, int x, int y) {
        Label.show(labels, text, x, y);
    }

    public GreenfootImage getBackground() {
        return background;
    }

    public final void setBackground(String filename) {
        setBackground(new GreenfootImage(filename));
    }

    /** A picture that is smaller than the world is repeated, so the background is then a picture of its own. */
    public final void setBackground(GreenfootImage image) {
        int right = width * cellSize, bottom = height * cellSize;
        if (image == null) {
            background = new GreenfootImage(right, bottom);
        } else if (image.width < right || image.height < bottom) {
            background = new GreenfootImage(image);
            background.scale(right, bottom);
        } else {
            background = image;
        }
    }

    @Unavailable public native Color getColorAt(int x, int y);
}
