/** An index outside an array or a string is reported with its value. */
public class ArrayBounds {
    public static void main(String[] args) {
        int[] a = {1, 2, 3};
        for (int i : new int[] {-2, -1, 0, 2, 3, Integer.MAX_VALUE, Integer.MIN_VALUE}) {
            try {
                System.out.println(a[i + 1]);
            } catch (ArrayIndexOutOfBoundsException e) {
                System.out.println(e.getMessage());
            }
            try {
                a[i - 1] = 0;
            } catch (ArrayIndexOutOfBoundsException e) {
                System.out.println(e.getMessage());
            }
            try {
                System.out.println("abc".charAt(i));
            } catch (StringIndexOutOfBoundsException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
