public class Stairs extends Rover {

    public void act() {
        //en Here act() runs once, from top to bottom. Add the commands that are missing.
        //de Hier läuft act() einmal, von oben nach unten. Ergänze die fehlenden Befehle.
        drive();
        drive();
        turn("left");
    }
}
