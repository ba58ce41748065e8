import java.util.*;

/** A breadth-first search over a maze, as a path-finding rover does it. */
public class Search {
    private static final int SIZE = 40;
    private static final int[] DX = {1, 0, -1, 0}, DY = {0, 1, 0, -1};

    private static class Cell {
        final int x, y;

        Cell(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    private final boolean[][] hill = new boolean[SIZE][SIZE];

    Search() {
        Random random = new Random(1);
        for (boolean[] row : hill) {
            for (int x = 0; x < SIZE; x++) row[x] = random.nextInt(5) == 0;
        }
    }

    private boolean isFree(int x, int y) {
        return x >= 0 && y >= 0 && x < SIZE && y < SIZE && !hill[y][x];
    }

    int round(int n) {
        int[][] distance = new int[SIZE][SIZE];
        Queue<Cell> open = new ArrayDeque<>();
        open.add(new Cell(n % SIZE, n * 7 % SIZE));
        int sum = 0;
        while (!open.isEmpty()) {
            Cell cell = open.poll();
            sum += distance[cell.y][cell.x];
            for (int d = 0; d < 4; d++) {
                int x = cell.x + DX[d], y = cell.y + DY[d];
                if (isFree(x, y) && distance[y][x] == 0) {
                    distance[y][x] = distance[cell.y][cell.x] + 1;
                    open.add(new Cell(x, y));
                }
            }
        }
        return sum;
    }
}
