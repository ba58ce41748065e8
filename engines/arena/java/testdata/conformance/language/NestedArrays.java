/** Arrays of arrays may be ragged, partly made and shared. */
public class NestedArrays {
    public static void main(String[] args) {
        int[][][] cube = new int[2][3][4];
        cube[1][2][3] = 5;
        long[][][] partly = new long[2][1][];
        int[][] ragged = {{}, {1}, null, {2, 3,}};
        int[][] copy = ragged.clone();
        copy[1][0] = 9;
        copy[0] = null;
        System.out.println(cube[1][2][3] + cube[0][2][3] + " " + partly[1][0] + " " + ragged[1][0] + " " + ragged[0].length + " " + new int[0][5].length);
        System.out.println(cube.getClass().getName() + " " + new String[0][].getClass().getName() + " " + partly.getClass().getSimpleName());
        try {
            System.out.println(new int[0][-2].length);
        } catch (NegativeArraySizeException e) {
            System.out.println(e);
        }
    }
}
