//en Turns at random, so it does not get stuck. But it spends its energy on minerals
//de Biegt zufällig ab und bleibt deshalb nicht hängen. Er steckt seine Energie aber
//en at once, and so does not get far.
//de sofort in Mineralien und kommt darum nicht weit.
public class Wanderer extends Rover {

    public void act() {
        if (onRock()) {
            analyzeRock();
            convertWater(getWater(), "minerals");
        } else if (hillAt("front") || Utils.randomBool(15)) {
            turn(Utils.randomBool() ? "left" : "right");
        } else {
            drive();
        }
    }
}
