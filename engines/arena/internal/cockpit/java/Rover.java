import greenfoot.Actor;
import greenfoot.World;

/**
 * The class that pupils extend. It holds no state of the match: its natives ask the referee,
 * and obey only the one object that has the seat.
 */
public class Rover extends Actor {

    public String name;
    public String bild;

    public Rover() {
        name = getClass().getSimpleName();
        roverErstellen();
    }

    protected void roverErstellen() {
    }

    public native void fahre();
    @Yielding public native void drive();

    public native void drehe(String richtung);
    @Yielding public native void turn(String richtung);

    public native void analysiereGestein();
    @Yielding public native void analyzeRock();

    public native void setzeMarke();
    @Yielding public native void placeMark();

    public native void entferneMarke();
    @Yielding public native void removeMark();

    public native void konvertiereWasser(int menge, String produkt);
    @Yielding public native void convertWater(int menge, String produkt);

    public native boolean entzieheEnergie();
    @Yielding public native boolean drainEnergy();

    public native boolean huegelVorhanden(String richtung);
    @Yielding public native boolean hillAt(String richtung);

    public native boolean roverVorhanden(String richtung);
    @Yielding public native boolean roverAt(String richtung);

    public native boolean gesteinVorhanden();
    @Yielding public native boolean onRock();

    public native boolean markeVorhanden();
    @Yielding public native boolean onMark();

    public native boolean eigeneMarkeVorhanden();
    @Yielding public native boolean onOwnMark();

    public native int getEnergie();
    @Yielding public native int getEnergy();

    public native int getWasser();
    @Yielding public native int getWater();

    public native int getMineralien();
    @Yielding public native int getMinerals();

    public String getName() {
        return name;
    }

    public World getWorld() {
        return Planet.MARS;
    }

    // Only some versions of the scenario have these, so a pupil may have written their own.
    @Yielding public native void nachricht(String text);
    @Yielding public native void say(String text);
    @Yielding public native boolean enzieheEnergie();
    @Yielding public native boolean energieAbziehen();
    @Yielding public native boolean meineMarkeVorhanden();

    // Fouls.
    public native void setEnergie(int energie);
    public native void setWasser(int wasser);
    public native void setMineralien(int mineralien);
    @Yielding public native void setEnergy(int energy);
    @Yielding public native void setWater(int water);
    @Yielding public native void setMinerals(int minerals);

    /** The arena calls this once the rover is constructed. No pupil's method has such a name. */
    final void $land() {
        addedToWorld(Planet.MARS);
    }
}
