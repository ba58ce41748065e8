public class Solution extends Rover {

    public void act() {
        if (getEnergy() < 10) convertWater(50, "energy");
        if (onRock()) analyzeRock();
        else if (!hillAt("front")) drive();
        else if (!hillAt("right")) turn("right");
        else if (!hillAt("left")) turn("left");
    }
}
