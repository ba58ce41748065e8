//en Wanders too, but keeps its water as fuel. It makes minerals only when the
//de Irrt auch umher, behält sein Wasser aber als Treibstoff. Mineralien macht er
//en search no longer pays.
//de erst, wenn sich die Suche nicht mehr lohnt.
public class Saver extends Rover {

    private static final int PATIENCE = 40;

    private int roundsWithoutRock = 0;

    public void act() {
        if (onRock()) {
            analyzeRock();
            roundsWithoutRock = 0;
        } else if (roundsWithoutRock > PATIENCE && getWater() >= getEnergy() - 1) {
            cashIn();
        } else {
            roundsWithoutRock++;
            if (getEnergy() < 20) {
                convertWater(100, "energy");
            }
            wander();
        }
    }

    private void wander() {
        if (hillAt("front") || Utils.randomBool(15)) {
            turn(Utils.randomBool() ? "left" : "right");
        }
        if (!hillAt("front")) {
            drive();
        }
    }

    //en Minerals need as much energy as water, so make the two equal first.
    //de Mineralien brauchen so viel Energie wie Wasser, also erst beides angleichen.
    private void cashIn() {
        convertWater((getWater() - getEnergy()) / 2, "energy");
        convertWater(getWater(), "minerals");
    }
}
