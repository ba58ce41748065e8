//en Drives straight on and turns right at every hill. It soon goes round in circles.
//de Fährt geradeaus und biegt an jedem Hügel rechts ab. Bald fährt er im Kreis.
public class Bumper extends Rover {

    public void act() {
        if (onRock()) {
            analyzeRock();
            convertWater(getWater(), "minerals");
        } else if (hillAt("front")) {
            turn("right");
        } else {
            drive();
        }
    }
}
