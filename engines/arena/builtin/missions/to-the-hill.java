public class ToTheHill extends Rover {

    public void act() {
        //en This fits only the first map.
        //de Das passt nur zur ersten Karte.
        drive();
        drive();
        drive();
        turn("left");
        turn("left");
        drive();
    }
}
