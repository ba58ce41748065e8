import greenfoot.Actor;

/** A mark. Making one does not put it on the board. */
public class Marke extends Actor {

    private final Rover besitzer;

    public Marke() {
        this(null);
    }

    public Marke(Rover besitzer) {
        this.besitzer = besitzer;
    }

    /** Of a mark on the board this is the asking rover or null, never another rover. */
    public Rover getBesitzer() {
        return besitzer;
    }
}
