public class LongHaul extends Rover {

    public void act() {
        //en The battery is small. Watch getEnergy(), and refuel with convertWater(…, "energy").
        //de Der Akku ist klein. Achte auf getEnergy() und tanke mit convertWater(…, "energy").
        if (onRock()) {
            analyzeRock();
        } else if (!hillAt("front")) {
            drive();
        } else if (!hillAt("right")) {
            turn("right");
        } else {
            turn("left");
        }
    }
}
