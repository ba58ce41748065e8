//en Draws a map, and finds the way to the nearest new cell by breadth-first search.
//de Zeichnet eine Karte und findet per Breitensuche den Weg zum nächsten neuen Feld.
public class Mapper extends Rover {

    private static final int PATIENCE = 50;
    private static final int UNKNOWN = 0, NEW = 1, VISITED = 2;

    //en Cells are numbered row by row, with a border all round that stays UNKNOWN.
    //de Die Felder sind zeilenweise nummeriert, mit einem Rand, der UNKNOWN bleibt.
    private final int width = getWorld().getWidth() + 2;
    private final int[] map = new int[width * (getWorld().getHeight() + 2)];
    private final int[] step = {1, width, -1, -width};

    private final int[] queue = new int[map.length];
    private final int[] firstHeading = new int[map.length];
    private final int[] seenInSearch = new int[map.length];
    private int search = 0;

    private int actionsWithoutRock = 0;
    private boolean finished = false;

    public void act() {
        for (int action = 0; action < 2; action++) {
            if (finished) {
                cashIn();
            } else {
                work();
            }
        }
    }

    private void work() {
        if (getEnergy() < 20) {
            convertWater(100, "energy");
        }
        lookAround();
        if (onRock()) {
            analyzeRock();
            actionsWithoutRock = 0;
            return;
        }
        int goal = headingToNewCell();
        actionsWithoutRock++;
        if (goal < 0 || actionsWithoutRock > PATIENCE && getWater() >= getEnergy()) {
            finished = true;
        } else if (goal == heading(0)) {
            drive();
        } else {
            turn(goal == heading(3) ? "left" : "right");
        }
    }

    private void lookAround() {
        map[here()] = VISITED;
        note("front", 0);
        note("right", 1);
        note("left", 3);
    }

    private void note(String side, int quarterTurns) {
        int cell = here() + step[heading(quarterTurns)];
        if (map[cell] == UNKNOWN && !hillAt(side)) {
            map[cell] = NEW;
        }
    }

    //en Returns the first heading on a shortest way, or -1 if no new cell is left.
    //de Liefert die erste Richtung eines kürzesten Weges, oder -1, wenn kein Feld mehr neu ist.
    private int headingToNewCell() {
        int start = here(), ahead = heading(0), length = 1;
        queue[0] = start;
        seenInSearch[start] = ++search;
        for (int i = 0; i < length; i++) {
            int cell = queue[i];
            for (int quarterTurns = 0; quarterTurns < 4; quarterTurns++) {
                int heading = (ahead + quarterTurns) % 4;
                int next = cell + step[heading];
                if (map[next] == UNKNOWN || seenInSearch[next] == search) {
                    continue;
                }
                firstHeading[next] = cell == start ? heading : firstHeading[cell];
                if (map[next] == NEW) {
                    return firstHeading[next];
                }
                seenInSearch[next] = search;
                queue[length++] = next;
            }
        }
        //en At the very start, the cell behind the rover is still unknown.
        //de Ganz am Anfang ist das Feld hinter dem Rover noch unbekannt.
        return search == 1 ? heading(1) : -1;
    }

    private int here() {
        return (getY() + 1) * width + getX() + 1;
    }

    private int heading(int quarterTurns) {
        return (getRotation() / 90 + quarterTurns) % 4;
    }

    //en Minerals need as much energy as water, so make the two equal first.
    //de Mineralien brauchen so viel Energie wie Wasser, also erst beides angleichen.
    private void cashIn() {
        convertWater((getWater() - getEnergy()) / 2, "energy");
        convertWater(getWater(), "minerals");
    }
}
