public class Detour extends Rover {

    public void act() {
        while (!onRock()) {
            if (hillAt("front")) {
                goRound();
            } else {
                drive();
            }
        }
        analyzeRock();
    }

    void goRound() {
        turn("left");
        drive();
        turn("right");
        drive();
        drive();
        turn("right");
        drive();
        turn("left");
    }
}
