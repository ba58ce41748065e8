//en Looks for rocks on the three cells around it as well, and so sweeps a lane three
//de Sucht auch auf den drei Nachbarfeldern nach Gestein und sieht so eine drei Felder
//en cells wide. It plans the way that shows the most new ground for the least energy.
//de breite Spur. Er plant den Weg, der für wenig Energie am meisten Neues zeigt.
public class Pathfinder extends Rover {

    private static final int PATIENCE = 55;
    private static final int LOOK_FURTHER = 3;
    private static final int ROCK_VALUE = 40;

    private static final int UNKNOWN = 0, HILL = 1, EMPTY = 2, ROCK = 3;
    private static final int DRIVE = 0, RIGHT = 1, LEFT = 3;
    private static final int[] DX = {1, 0, -1, 0};
    private static final int[] DY = {0, 1, 0, -1};

    //en Cells are numbered row by row, with a border of hills all round.
    //de Die Felder sind zeilenweise nummeriert, mit einem Rand aus Hügeln.
    private final int width = getWorld().getWidth() + 2;
    private final int[] map = new int[width * (getWorld().getHeight() + 2)];
    private final int[] step = {1, width, -1, -width};

    //en The search runs over poses: cell * 4 + heading.
    //de Die Suche läuft über Stellungen: Feld * 4 + Richtung.
    private final int[] queue = new int[map.length * 4];
    private final int[] cameFrom = new int[queue.length];
    private final int[] distance = new int[queue.length];
    private final int[] seenInSearch = new int[queue.length];
    private int search = 0, queued = 0;

    //en The poses still to take, the next one last.
    //de Die Stellungen, die noch kommen, die nächste zuletzt.
    private final int[] plan = new int[queue.length];
    private int planned = 0;

    private int actionsWithoutRock = 0;
    private boolean finished = false;

    public Pathfinder() {
        for (int x = 0; x < width; x++) {
            map[x] = map[map.length - 1 - x] = HILL;
        }
        for (int row = 0; row < map.length; row += width) {
            map[row] = map[row + width - 1] = HILL;
        }
    }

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
        if (getEnergy() < 40) {
            convertWater(100, "energy");
        }
        if (onRock()) {
            analyzeRock();
            actionsWithoutRock = 0;
            return;
        }
        int pose = ((getY() + 1) * width + getX() + 1) * 4 + getRotation() / 90;
        map[pose / 4] = EMPTY;
        look(pose, "front", DRIVE);
        look(pose, "right", RIGHT);
        look(pose, "left", LEFT);
        if (planned == 0) {
            makePlan(pose);
        }
        actionsWithoutRock++;
        if (planned == 0 || actionsWithoutRock > PATIENCE && getWater() >= getEnergy()) {
            finished = true;
            return;
        }
        int next = plan[--planned];
        if (next / 4 != pose / 4) {
            drive();
        } else {
            turn(next % 4 == (pose + LEFT) % 4 ? "left" : "right");
        }
    }

    private void look(int pose, String side, int quarterTurns) {
        int heading = (pose + quarterTurns) % 4;
        int cell = pose / 4 + step[heading];
        if (map[cell] == HILL || map[cell] == EMPTY) {
            return;
        }
        if (hillAt(side)) {
            map[cell] = HILL;
        } else {
            map[cell] = getOneObjectAtOffset(DX[heading], DY[heading], Gestein.class) == null ? EMPTY : ROCK;
        }
        //en News makes the plan stale.
        //de Neuigkeiten machen den Plan hinfällig.
        planned = 0;
    }

    //en Breadth-first search to the first pose of any value, and a little beyond.
    //de Breitensuche bis zur ersten Stellung, die etwas bringt, und ein Stück darüber hinaus.
    private void makePlan(int start) {
        search++;
        queued = 0;
        reach(start, start, 0);
        int best = start, bestValue = 0, bestDistance = 1, horizon = Integer.MAX_VALUE;
        for (int i = 0; i < queued && distance[queue[i]] <= horizon; i++) {
            int pose = queue[i], far = distance[pose];
            int value = valueOf(pose);
            if (value * bestDistance > bestValue * far) {
                best = pose;
                bestValue = value;
                bestDistance = far;
                horizon = Math.min(horizon, far + LOOK_FURTHER);
            }
            int heading = pose % 4;
            if (map[pose / 4 + step[heading]] >= EMPTY) {
                reach(pose + 4 * step[heading], pose, far + 1);
            }
            reach(pose - heading + (heading + RIGHT) % 4, pose, far + 1);
            reach(pose - heading + (heading + LEFT) % 4, pose, far + 1);
        }
        for (int pose = best; pose != start; pose = cameFrom[pose]) {
            plan[planned++] = pose;
        }
    }

    private void reach(int pose, int from, int far) {
        if (seenInSearch[pose] != search) {
            seenInSearch[pose] = search;
            cameFrom[pose] = from;
            distance[pose] = far;
            queue[queued++] = pose;
        }
    }

    //en A rock is worth most. Otherwise each unknown cell in sight counts.
    //de Gestein zählt am meisten, sonst jedes unbekannte Feld in Sichtweite.
    private int valueOf(int pose) {
        int cell = pose / 4;
        if (map[cell] == ROCK) {
            return ROCK_VALUE;
        }
        int unknown = 0;
        if (map[cell + step[pose % 4]] == UNKNOWN) unknown++;
        if (map[cell + step[(pose + RIGHT) % 4]] == UNKNOWN) unknown++;
        if (map[cell + step[(pose + LEFT) % 4]] == UNKNOWN) unknown++;
        return unknown * unknown;
    }

    //en Minerals need as much energy as water, so make the two equal first.
    //de Mineralien brauchen so viel Energie wie Wasser, also erst beides angleichen.
    private void cashIn() {
        convertWater((getWater() - getEnergy()) / 2, "energy");
        convertWater(getWater(), "minerals");
    }
}
