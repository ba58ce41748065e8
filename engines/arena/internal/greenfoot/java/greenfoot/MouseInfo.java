package greenfoot;

/** There is no mouse, so there is no object of this class. Code that would use one still compiles. */
public abstract class MouseInfo {

    public abstract int getX();
    public abstract int getY();
    public abstract Actor getActor();
    public abstract int getButton();
    public abstract int getClickCount();
}
