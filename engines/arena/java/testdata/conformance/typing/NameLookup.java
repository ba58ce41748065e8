import static java.lang.Math.*;
import static java.lang.Integer.MAX_VALUE;
import java.util.Map.Entry;

public class NameLookup {
    static String value = "outer";
    private String secret = "own";

    static class Base {
        String value = "inherited";
        static String who() { return "Base"; }
    }

    static class Derived extends Base {
        String read() { return value + " " + NameLookup.value; }
        static String who() { return "Derived"; }
    }

    class Child extends NameLookup {
        String read() { return secret; }
    }

    static int abs(String s) { return -1; }

    public static void main(String[] args) {
        Base base = new Derived();
        NameLookup outer = new NameLookup();
        outer.secret = "outer's";
        String String = "shadow";
        Entry<String, Integer> entry = java.util.Map.entry(String, max(1, 2));
        System.out.println(new Derived().read() + " " + base.who() + " " + outer.new Child().read());
        System.out.println(entry + " " + String.length() + " " + abs("s") + " " + (int) PI + " " + MAX_VALUE);
    }
}
