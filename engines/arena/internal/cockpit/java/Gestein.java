import greenfoot.Actor;

/** A rock. Making one does not put it on the board. */
public class Gestein extends Actor {

    private final int wassergehalt;

    public Gestein() {
        this(Utils.zufallsInt(50, 300));
    }

    public Gestein(int wassergehalt) {
        this.wassergehalt = wassergehalt;
    }

    public int getWassergehalt() {
        return wassergehalt;
    }
}
