import java.util.*;

/** Arrays of arrays. */
public class ArraysDeep {
    public static void main(String[] args) {
        int[][] grid = {{1, 2}, {}, null};
        Object[] mixed = {grid, new char[] {'x'}, "s", null, new double[] {1}};
        show(Arrays.deepToString(mixed), Arrays.deepHashCode(mixed), Arrays.hashCode(new String[] {"a", null}));
        int[][] same = {{1, 2}, {}, null};
        show(Arrays.equals(grid, same), Arrays.deepEquals(grid, same), Objects.deepEquals(new int[1], new long[1]), Objects.deepEquals(grid[0], same[0]));
        mixed[3] = mixed;
        show(Arrays.deepToString(mixed));
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
