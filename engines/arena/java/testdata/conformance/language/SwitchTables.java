/** Dense and sparse switches find their cases, and fall through. */
public class SwitchTables {
    static String dense(int n) {
        String s = "";
        switch (n) {
            case -2: s += "a";
            case -1: s += "b"; break;
            default: s += "?";
            case 1: s += "c"; break;
            case 2: case 4: s += "d";
        }
        return s;
    }

    static int sparse(int n) {
        switch (n) {
            case Integer.MIN_VALUE: return 1;
            case -1000: return 2;
            case 0: return 3;
            case 1: case 2: case 3: case 4: return 4;
            case 77777: return 5;
            case Integer.MAX_VALUE: return 6;
        }
        return 0;
    }

    public static void main(String[] args) {
        for (int n : new int[] {Integer.MIN_VALUE, -1000, -3, -2, -1, 0, 1, 2, 3, 4, 5, 77777, Integer.MAX_VALUE}) {
            System.out.println(dense(n) + " " + sparse(n));
        }
        switch (args.length) { }
        switch (args.length) {
            case 1:
                int shared = 4;
            case 0:
                shared = 6;
                System.out.println(shared);
        }
        Character boxed = 'b';
        switch (boxed) {
            case 'a' -> System.out.println("a");
            case 'b' -> System.out.println("b");
            default -> System.out.println("other");
        }
    }
}
