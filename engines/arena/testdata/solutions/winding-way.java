public class Solution extends Rover {

    public void act() {
        if (onRock()) analyzeRock();
        else if (!hillAt("front")) drive();
        else if (!hillAt("left")) turn("left");
        else turn("right");
    }
}
