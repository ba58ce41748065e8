public class Solution extends Rover {

    public void act() {
        if (onRock()) {
            analyzeRock();
            convertWater(getWater(), "minerals");
        } else {
            drive();
        }
    }
}
