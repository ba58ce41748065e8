//en Counts how often it has been on each cell, and drives to the neighbour that it knows least.
//de Zählt, wie oft er auf jedem Feld war, und fährt zu dem Nachbarfeld, das er am wenigsten kennt.
public class Scout extends Rover {

    private static final int PATIENCE = 40;

    //en One step to the east, south, west and north.
    //de Ein Schritt nach Osten, Süden, Westen und Norden.
    private static final int[] DX = {1, 0, -1, 0};
    private static final int[] DY = {0, 1, 0, -1};

    private final int[][] visits = new int[getWorld().getWidth()][getWorld().getHeight()];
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
            explore();
        }
    }

    private void explore() {
        visits[getX()][getY()]++;
        int front = visitsAt("front", 0);
        int right = visitsAt("right", 1);
        int left = visitsAt("left", 3);
        if (left < front && left <= right) {
            turn("left");
        } else if (right < front || hillAt("front")) {
            turn("right");
        }
        if (!hillAt("front")) {
            drive();
        }
    }

    private int visitsAt(String side, int quarterTurns) {
        if (hillAt(side)) {
            return Integer.MAX_VALUE;
        }
        int heading = (getRotation() / 90 + quarterTurns) % 4;
        return visits[getX() + DX[heading]][getY() + DY[heading]];
    }

    //en Minerals need as much energy as water, so make the two equal first.
    //de Mineralien brauchen so viel Energie wie Wasser, also erst beides angleichen.
    private void cashIn() {
        convertWater((getWater() - getEnergy()) / 2, "energy");
        convertWater(getWater(), "minerals");
    }
}
