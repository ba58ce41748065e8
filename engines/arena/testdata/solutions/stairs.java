public class Stairs extends Rover {

    public void act() {
        drive();
        drive();
        turn("left");
        drive();
        turn("right");
        drive();
        turn("left");
        drive();
        turn("right");
        drive();
        analyzeRock();
    }
}
