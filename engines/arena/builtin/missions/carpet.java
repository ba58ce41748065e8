public class Carpet extends Rover {

    public void act() {
        //en This covers one row.
        //de Das bedeckt eine Reihe.
        placeMark();
        while (!hillAt("front")) {
            drive();
            placeMark();
        }
    }
}
