import greenfoot.Actor;

/** A hill. Making one does not put it on the board. */
public class Huegel extends Actor {

    /** The textbook's rover stops at slopes above 30, and here every hill stops a rover. */
    public int getSteigung() {
        return 45;
    }
}
