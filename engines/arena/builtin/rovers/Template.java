public class Template extends Rover {

    //en act() runs once a round. Your rover has two actions in each round.
    //de act() läuft einmal pro Runde. In jeder Runde hat dein Rover zwei Aktionen.
    public void act() {
        if (onRock()) {
            analyzeRock();
            convertWater(getWater(), "minerals");
        } else if (hillAt("front")) {
            turn("right");
        } else {
            drive();
        }
    }
}
