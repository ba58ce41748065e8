public class Sorting extends Rover {

    public void act() {
        while (!hillAt("front")) {
            drive();
            if (onRock()) {
                analyzeRock();
            } else {
                placeMark();
            }
        }
    }
}
