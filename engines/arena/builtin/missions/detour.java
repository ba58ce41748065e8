public class Detour extends Rover {

    public void act() {
        while (!onRock() && !hillAt("front")) {
            drive();
        }
    }

    //en Write the way round one hill here, and call it in act().
    //de Schreib hier den Weg um einen Hügel, und ruf ihn in act() auf.
    void goRound() {
    }
}
