/** A label can be left from any depth, and need not be a loop's. */
public class Labels {
    public static void main(String[] args) {
        outer:
        for (int i = 0; i < 4; i++) {
            inner:
            for (int j : new int[] {0, 1, 2, 3}) {
                switch (i * j) {
                    case 1: continue inner;
                    case 2: continue outer;
                    case 3: break outer;
                    default: break;
                }
                System.out.print(i + "" + j + " ");
            }
        }
        block: {
            if (args.length == 0) break block;
            System.out.println("skipped");
        }
        first: second: while (true) {
            do {
                break first;
            } while (true);
        }
        System.out.println("done");
    }
}
