import java.util.*;

/** Splitting, with its rules for empty parts. */
public class StringSplit {
    public static void main(String[] args) {
        String[][] cases = {
            {"a,b,,c,,", ","}, {",a", ","}, {"", ","}, {",", ","}, {"abc", ""}, {"a  b\tc ", "\\s+"}, {" a", "\\s+"}, {"a.b", "."}, {"a.b", "\\."},
            {"a|b", "|"}, {"a|b", "\\|"}, {"a, b,c", ", ?"}, {"a--b--", "--"}, {"oneTwoThree", "(?=[A-Z])"}, {"a1b22", "(?<=\\d)"}, {"", "x*"}, {"a]b", "]"},
        };
        for (String[] c : cases) {
            for (int limit : new int[] {0, -1, 1, 2}) {
                String[] parts = c[0].split(c[1], limit);
                System.out.print(parts.length + Arrays.toString(parts) + " ");
            }
            System.out.println();
        }
    }
}
