import java.util.*;

/** Sorting, searching and printing each primitive type. */
public class ArraysOfPrimitives {
    public static void main(String[] args) {
        int[] ints = {5, -1, 3, 3, 3, 9, 0};
        Arrays.sort(ints, 1, 4);
        show(Arrays.toString(ints), Arrays.hashCode(ints));
        Arrays.sort(ints);
        show(Arrays.toString(ints), Arrays.binarySearch(ints, 3), Arrays.binarySearch(ints, 4), Arrays.binarySearch(ints, 1, 3, 9));
        double[] doubles = {Double.NaN, 0, -0.0, -2.5, 1 / 0.0, -7};
        float[] floats = {Float.NaN, 0, -0f, -2.5f, 1, -7};
        long[] longs = {1L << 40, -1, 0};
        char[] chars = {'ä', 'b', '\uffee', 'A'};
        short[] shorts = {300, -300, 0};
        byte[] bytes = {1, -128, 127};
        Arrays.sort(doubles);
        Arrays.sort(floats);
        Arrays.sort(longs);
        Arrays.sort(chars);
        Arrays.sort(shorts);
        Arrays.sort(bytes);
        show(Arrays.toString(doubles), Arrays.toString(floats), Arrays.toString(longs), Arrays.toString(chars), Arrays.toString(shorts), Arrays.toString(bytes));
        show(Arrays.hashCode(doubles), Arrays.hashCode(floats), Arrays.hashCode(longs), Arrays.hashCode(chars), Arrays.hashCode(shorts), Arrays.hashCode(new boolean[] {true, false}));
        show(Arrays.binarySearch(doubles, -0.0), Arrays.binarySearch(chars, 'b'), Arrays.toString((int[]) null), Arrays.toString(new long[0]));
        show(Arrays.equals(doubles, doubles.clone()), Arrays.equals(ints, null), Arrays.mismatch(ints, new int[] {-1, 1}), Arrays.compare(ints, new int[] {-1}), Arrays.compare(bytes, new byte[1]));
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
