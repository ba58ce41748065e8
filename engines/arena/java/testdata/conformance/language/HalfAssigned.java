/** A variable keeps its value when the expression assigned to it throws. */
public class HalfAssigned {
    static int fail() {
        throw new IllegalStateException();
    }

    public static void main(String[] args) {
        String text = "old";
        Object[] things = {1};
        int[] numbers = {7};
        int n = 3, zero = 0;
        try {
            text = (String) things[0];
        } catch (ClassCastException e) {
            System.out.println(text);
        }
        try {
            numbers = new int[] {1, fail()};
        } catch (IllegalStateException e) {
            System.out.println(numbers.length + " " + numbers[0]);
        }
        try {
            n = (n + 1) / zero;
        } catch (ArithmeticException e) {
            System.out.println(n + " " + e.getMessage());
        }
    }
}
