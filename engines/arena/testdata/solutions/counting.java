public class Counting extends Rover {

    public void act() {
        int rocks = 0;
        while (!hillAt("front")) {
            drive();
            if (onRock()) {
                rocks++;
            }
        }
        System.out.println(rocks);
    }
}
