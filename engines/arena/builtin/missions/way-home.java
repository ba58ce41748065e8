public class WayHome extends Rover {

    public void act() {
        //en Remember how far you drive.
        //de Merke dir, wie weit du fährst.
        while (!onRock()) {
            drive();
        }
        analyzeRock();
    }
}
