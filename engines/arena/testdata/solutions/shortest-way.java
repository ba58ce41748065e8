public class ShortestWay extends Rover {

    private final int[] dx = {1, 0, -1, 0};
    private final int[] dy = {0, 1, 0, -1};
    private final int[][] distance = new int[100][100];

    public void act() {
        Gestein rock = getWorld().getObjects(Gestein.class).get(0);
        spread(rock.getX(), rock.getY(), 1);
        while (!onRock()) {
            int way = 0;
            while (!isFree(getX() + dx[way], getY() + dy[way]) || distance[getX() + dx[way]][getY() + dy[way]] >= distance[getX()][getY()]) {
                way++;
            }
            while (getRotation() != 90 * way) {
                turn("right");
            }
            drive();
        }
        analyzeRock();
    }

    void spread(int x, int y, int steps) {
        if (isFree(x, y) && (distance[x][y] == 0 || steps < distance[x][y])) {
            distance[x][y] = steps;
            for (int way = 0; way < 4; way++) {
                spread(x + dx[way], y + dy[way], steps + 1);
            }
        }
    }

    boolean isFree(int x, int y) {
        return x >= 0 && y >= 0 && x < getWorld().getWidth() && y < getWorld().getHeight()
            && getWorld().getObjectsAt(x, y, Huegel.class).isEmpty();
    }
}
