/** The operands of an updated place are evaluated once, and before the value. */
public class AssignmentOnce {
    static int calls;
    static int[] cells = {1, 2, 3};
    int count;

    static int[] array() {
        System.out.print("array ");
        return cells;
    }

    static int next() {
        System.out.print("next ");
        return calls++ % 3;
    }

    public static void main(String[] args) {
        array()[next()] += next();
        array()[next()]++;
        cells[0] += cells[0] = 50;
        System.out.println(cells[0] + " " + cells[1] + " " + cells[2] + " " + --array()[next()]);
        AssignmentOnce one = new AssignmentOnce(), other = new AssignmentOnce(), kept = one;
        one.count = (one = other).count + 4;
        System.out.println(kept.count + " " + other.count + " " + (kept.count += kept.count++ + kept.count));
        int[] none = null;
        try {
            none[next()] = next();
        } catch (NullPointerException e) {
            System.out.println("after both");
        }
        try {
            cells[7] += next();
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println("before the value");
        }
    }
}
