package greenfoot;

import java.util.ArrayList;
import java.util.List;

/** The board as a rover may see it. Changing it is a foul. */
public abstract class World {

    public native int getWidth();

    public native int getHeight();

    public int getCellSize() {
        return 50;
    }

    /** Adds the things of a kind on a cell to found. */
    protected abstract void collect(int x, int y, Class<?> kind, List<Actor> found);

    public <A> List<A> getObjectsAt(int x, int y, Class<A> kind) {
        List<Actor> found = new ArrayList<>();
        collect(x, y, kind, found);
        return (List<A>) (Object) found;
    }

    private final List<Actor> scratch = new ArrayList<>();

    final Actor firstAt(int x, int y, Class<?> kind) {
        collect(x, y, kind, scratch);
        if (scratch.isEmpty()) {
            return null;
        }
        Actor first = scratch.get(0);
        scratch.clear();
        return first;
    }

    public <A> List<A> getObjects(Class<A> kind) {
        List<Actor> found = new ArrayList<>();
        if (maySurvey()) {
            for (int y = 0; y < getHeight(); y++) {
                for (int x = 0; x < getWidth(); x++) {
                    collect(x, y, kind, found);
                }
            }
            if (kind == null || kind.isInstance(seated())) {
                found.add(seated());
            }
        }
        return (List<A>) (Object) found;
    }

    public int numberOfObjects() {
        return getObjects(Actor.class).size();
    }

    private static native Actor seated();

    /** True if the rules give far sight. If not, asking is a foul. */
    private static native boolean maySurvey();

    public native void showText(String text, int x, int y);

    public GreenfootImage getBackground() {
        return new GreenfootImage(getWidth() * getCellSize(), getHeight() * getCellSize());
    }

    public void repaint() {
    }

    // Fouls.
    public native void addObject(Actor thing, int x, int y);
    public native void removeObject(Actor thing);
    public native void removeObjects(java.util.Collection<? extends Actor> things);
    public native void setBackground(String file);
    public native void setBackground(GreenfootImage image);
    public native void setActOrder(Class<?>... kinds);
    public native void setPaintOrder(Class<?>... kinds);
}
