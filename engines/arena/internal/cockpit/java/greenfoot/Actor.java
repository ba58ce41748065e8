package greenfoot;

import java.util.ArrayList;
import java.util.List;

/** Anything in a Greenfoot world. It may look around as far as a rover senses; moving it is a foul. */
public abstract class Actor {

    // Where a query found this. The seated rover's place is the referee's affair.
    private int column, row;
    private GreenfootImage image;

    public void act() {
    }

    protected void addedToWorld(World world) {
    }

    public World getWorld() {
        return null;
    }

    public <W> W getWorldOfType(Class<W> kind) {
        return (W) getWorld();
    }

    final Actor placeAt(int x, int y) {
        column = x;
        row = y;
        return this;
    }

    public native int getX();

    public native int getY();

    public native int getRotation();

    public boolean isAtEdge() {
        World world = getWorld();
        return getX() == 0 || getY() == 0 || getX() == world.getWidth() - 1 || getY() == world.getHeight() - 1;
    }

    public GreenfootImage getImage() {
        if (image == null) {
            image = new GreenfootImage(1, 1);
        }
        return image;
    }

    public void setImage(GreenfootImage image) {
        this.image = image;
    }

    public void setImage(String file) {
    }

    public void sleepFor(int time) {
    }

    protected <A> List<A> getObjectsAtOffset(int dx, int dy, Class<A> kind) {
        return getWorld().getObjectsAt(getX() + dx, getY() + dy, kind);
    }

    protected Actor getOneObjectAtOffset(int dx, int dy, Class<?> kind) {
        return getWorld().firstAt(getX() + dx, getY() + dy, kind);
    }

    protected <A> List<A> getIntersectingObjects(Class<A> kind) {
        return getObjectsAtOffset(0, 0, kind);
    }

    protected Actor getOneIntersectingObject(Class<?> kind) {
        return getOneObjectAtOffset(0, 0, kind);
    }

    protected boolean isTouching(Class<?> kind) {
        return getOneIntersectingObject(kind) != null;
    }

    protected boolean intersects(Actor other) {
        return getX() == other.getX() && getY() == other.getY();
    }

    protected <A> List<A> getNeighbours(int distance, boolean diagonal, Class<A> kind) {
        List<A> near = new ArrayList<>();
        for (A thing : getWorld().getObjects(kind)) {
            int dx = Math.abs(((Actor) thing).getX() - getX()), dy = Math.abs(((Actor) thing).getY() - getY());
            if (dx + dy > 0 && (diagonal ? Math.max(dx, dy) : dx + dy) <= distance) {
                near.add(thing);
            }
        }
        return near;
    }

    protected <A> List<A> getObjectsInRange(int radius, Class<A> kind) {
        List<A> near = new ArrayList<>();
        for (A thing : getWorld().getObjects(kind)) {
            int dx = ((Actor) thing).getX() - getX(), dy = ((Actor) thing).getY() - getY();
            if (thing != this && dx * dx + dy * dy <= (long) radius * radius) {
                near.add(thing);
            }
        }
        return near;
    }

    // Fouls.
    public native void setLocation(int x, int y);
    public native void setRotation(int degrees);
    public native void move(int distance);
    public native void turn(int degrees);
    public native void turnTowards(int x, int y);
    protected native void removeTouching(Class<?> kind);
}
