public class Fence extends Rover {

    public void act() {
        //en This lays one side. Repeat it with a second for loop.
        //de Das legt eine Seite. Wiederhole es mit einer zweiten for-Schleife.
        for (int i = 0; i < 4; i++) {
            placeMark();
            drive();
        }
    }
}
