public class Sorting extends Rover {

    public void act() {
        //en Decide on each cell with if.
        //de Entscheide auf jedem Feld mit if.
        while (!hillAt("front")) {
            drive();
        }
    }
}
