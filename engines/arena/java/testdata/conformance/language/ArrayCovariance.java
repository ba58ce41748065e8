/** An array knows its element type at run time. */
public class ArrayCovariance {
    public static void main(String[] args) {
        Object[] things = new String[2];
        things[0] = "fits";
        things[1] = null;
        try {
            things[1] = 1;
        } catch (ArrayStoreException e) {
            System.out.println(e);
        }
        try {
            things[2] = 1;
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(e);
        }
        Object grid = new Integer[1][1], numbers = new int[1];
        System.out.println((grid instanceof Object[]) + " " + (grid instanceof Number[][]) + " " + (grid instanceof Comparable[][]) + " " + (grid instanceof String[][]));
        System.out.println((numbers instanceof Object[]) + " " + (numbers instanceof int[]) + " " + (numbers instanceof long[]) + " " + (numbers instanceof Cloneable));
        System.out.println(numbers.equals(numbers) + " " + (numbers.hashCode() == numbers.hashCode()) + " " + numbers.toString().startsWith("[I@"));
    }
}
