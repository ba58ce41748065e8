package greenfoot;

import java.util.List;

/** Anything in a world. It has a cell, a rotation, and a picture whose extent decides what it touches. */
public abstract class Actor {

    // The driver reads these by their names.
    final int id = ++Director.made;
    int x, y, rotation;
    GreenfootImage image;

    World world;
    /** When it joined its world, and its place in that world's orders. */
    int joined, listRank, paintRank;
    int passesToSleep;
    /** Its act() is empty. */
    final boolean idle = Director.isIdle(getClass());

    public Actor() {
        setImage(new GreenfootImage(Director.pictureOf(getClass()), true));
    }

    public void act() {
    }

    protected void addedToWorld(World world) {
    }

    public World getWorld() {
        return world;
    }

    public <W> W getWorldOfType(Class<W> worldClass) {
        return worldClass.cast(world);
    }

    public int getX() {
        Space.around(this);
        return x;
    }

    public int getY() {
        Space.around(this);
        return y;
    }

    public void setLocation(int x, int y) {
        if (world != null) {
            Space.put(this, x, y);
        }
    }

    public void move(int distance) {
        double angle = Math.toRadians(rotation);
        setLocation(x + (int) Math.round(distance * Math.cos(angle)), y + (int) Math.round(distance * Math.sin(angle)));
    }

    public boolean isAtEdge() {
        World around = Space.around(this);
        return Math.min(x, y) <= 0 || x + 1 >= around.getWidth() || y + 1 >= around.getHeight();
    }

    public int getRotation() {
        return rotation;
    }

    public void setRotation(int rotation) {
        this.rotation = Math.floorMod(rotation, 360);
    }

    public void turn(int amount) {
        setRotation(rotation + amount);
    }

    public void turnTowards(int x, int y) {
        setRotation((int) Math.toDegrees(Math.atan2(y - this.y, x - this.x)));
    }

    public void sleepFor(int sleepFor) {
        passesToSleep = sleepFor;
    }

    public GreenfootImage getImage() {
        return image;
    }

    public void setImage(GreenfootImage image) {
        this.image = image;
    }

    public void setImage(String filename) {
        setImage(new GreenfootImage(filename));
    }

    protected <A> List<A> getObjectsAtOffset(int dx, int dy, Class<A> cls) {
        return Space.around(this).getObjectsAt(x + dx, y + dy, cls);
    }

    protected Actor getOneObjectAtOffset(int dx, int dy, Class<?> cls) {
        return Space.first(Space.covering(Space.around(this), x + dx, y + dy, cls, this));
    }

    protected <A> List<A> getIntersectingObjects(Class<A> cls) {
        return Space.touching(this, cls);
    }

    protected Actor getOneIntersectingObject(Class<?> cls) {
        return Space.first(Space.touching(this, cls));
    }

    protected boolean isTouching(Class<?> cls) {
        return getOneIntersectingObject(cls) != null;
    }

    protected void removeTouching(Class<?> cls) {
        Actor touched = getOneIntersectingObject(cls);
        if (touched != null) {
            world.removeObject(touched);
        }
    }

    protected boolean intersects(Actor other) {
        return Space.overlap(this, other);
    }

    protected <A> List<A> getNeighbours(int distance, boolean diagonal, Class<A> cls) {
        return Space.neighbours(this, distance, diagonal, cls);
    }

    protected <A> List<A> getObjectsInRange(int radius, Class<A> cls) {
        return Space.inRange(this, radius, cls);
    }
}
