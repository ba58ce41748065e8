public class ToTheHill extends Rover {

    public void act() {
        while (!hillAt("front")) {
            drive();
        }
        turn("left");
        turn("left");
        drive();
    }
}
