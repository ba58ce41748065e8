public class Echo extends Rover {

    public void act() {
        depth();
    }

    int depth() {
        if (hillAt("front")) {
            turn("left");
            turn("left");
            return 0;
        }
        drive();
        int rest = depth();
        drive();
        return rest + 1;
    }
}
