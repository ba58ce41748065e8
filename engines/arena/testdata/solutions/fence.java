public class Fence extends Rover {

    public void act() {
        for (int side = 0; side < 4; side++) {
            for (int i = 0; i < 4; i++) {
                placeMark();
                drive();
            }
            turn("right");
        }
    }
}
