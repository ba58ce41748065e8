/** A switch compares the content of strings, and refuses null. */
public class SwitchOnStrings {
    static int rank(String s) {
        switch (s) {
            case "Aa": return 1;
            case "BB": return 2;
            case "": return 3;
            case "über", "ueber": return 4;
            default: return 0;
        }
    }

    public static void main(String[] args) {
        for (String s : new String[] {"Aa", "BB", "", "über", "ueber", "aa", "Aaa"}) System.out.println(rank(s) + " " + rank(new String(s)));
        try {
            rank(null);
        } catch (NullPointerException e) {
            System.out.println("null");
        }
    }
}
