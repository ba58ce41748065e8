public class Solution extends Rover {

    public void act() {
        if (onRock()) {
            analyzeRock();
        } else if (!hillAt("right")) {
            turn("right");
            drive();
        } else if (!hillAt("front")) {
            drive();
        } else {
            turn("left");
        }
    }
}
