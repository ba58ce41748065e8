public class Challenger extends Rover {

    //en Fields keep their values from round to round: count, or remember where you have been.
    //de Attribute behalten ihren Wert von Runde zu Runde: Zähle, oder merke dir, wo du schon warst.
    private int round = 0;

    public void act() {
        round++;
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
