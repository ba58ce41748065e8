public class FirstRock extends Rover {

    public void act() {
        //en act() runs once a round. Drive until onRock() is true, then call analyzeRock().
        //de act() läuft einmal pro Runde. Fahre, bis onRock() wahr ist, und rufe dann analyzeRock() auf.
        drive();
    }
}
