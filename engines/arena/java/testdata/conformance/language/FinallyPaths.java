/** A finally block runs on every way out. */
public class FinallyPaths {
    static int path(int way) {
        for (int i = 0; i < 2; i++) {
            try {
                if (way == 0) continue;
                if (way == 1) break;
                if (way == 2) return 20 + i;
                if (way == 3) throw new IllegalStateException("three");
                if (way == 4) throw new Error("four");
                System.out.print("end ");
            } catch (IllegalStateException e) {
                return 30;
            } finally {
                System.out.print("finally" + i + " ");
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        for (int way = 0; way < 6; way++) {
            try {
                System.out.println(path(way));
            } catch (Error e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
