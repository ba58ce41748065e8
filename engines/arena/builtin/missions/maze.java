public class Maze extends Rover {

    public void act() {
        if (onRock()) {
            analyzeRock();
        } else if (hillAt("front")) {
            turn("left");
        } else {
            //en This drives past every side passage. Keep one hand on the wall instead.
            //de So fährst du an jedem Seitengang vorbei. Bleib lieber mit einer Hand an der Wand.
            drive();
        }
    }
}
