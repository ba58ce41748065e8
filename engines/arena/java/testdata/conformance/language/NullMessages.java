import java.util.*;

/** A NullPointerException says what failed and what was null. */
public class NullMessages {
    static NullMessages shared;
    NullMessages next;
    int[][] grid = new int[2][];
    String name;
    long count;

    NullMessages following(int n, String[] words) {
        return null;
    }

    private void hidden() { }

    void inside() {
        name.length();
    }

    static void attempt(Runnable r) {
        try {
            r.run();
        } catch (NullPointerException e) {
            System.out.println(e.getMessage());
        }
    }

    public static void main(String[] args) {
        NullMessages one = new NullMessages();
        attempt(() -> one.next.count++);
        attempt(() -> one.next.name = "x");
        attempt(() -> shared.hidden());
        attempt(() -> one.grid[1][0] = 1);
        attempt(() -> { int i = 0; System.out.println(one.grid[i].length); });
        attempt(() -> { boolean[] flags = null; System.out.println(flags[0]); });
        attempt(() -> { Object[] all = null; all[0] = 1; });
        attempt(() -> one.following(1, args).inside());
        attempt(one::inside);
        attempt(() -> one.name.indexOf("a"));
        attempt(() -> one.name.isEmpty());
        attempt(() -> { List<String> list = null; list.add("a"); });
        attempt(() -> { Map<String, Integer> map = new HashMap<>(); int n = map.get("a"); });
        attempt(() -> { RuntimeException e = null; throw e; });
        attempt(() -> { throw new NullPointerException(); });
    }
}
