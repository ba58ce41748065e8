public class WayHome extends Rover {

    public void act() {
        int steps = 0;
        while (!onRock()) {
            drive();
            steps++;
        }
        analyzeRock();
        turn("left");
        turn("left");
        for (int i = 0; i < steps; i++) {
            drive();
        }
    }
}
