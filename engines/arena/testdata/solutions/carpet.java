public class Carpet extends Rover {

    public void act() {
        String side = "right";
        while (true) {
            placeMark();
            while (!hillAt("front")) {
                drive();
                placeMark();
            }
            if (hillAt(side)) {
                return;
            }
            turn(side);
            drive();
            turn(side);
            side = side.equals("right") ? "left" : "right";
        }
    }
}
