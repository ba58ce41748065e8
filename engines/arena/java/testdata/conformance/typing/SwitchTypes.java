import java.util.*;
import java.util.function.*;

public class SwitchTypes {
    static String type(Object o) { return o.getClass().getSimpleName() + " " + o; }

    public static void main(String[] args) {
        int n = args.length;
        var number = switch (n) { case 0 -> 1; case 1 -> 2L; default -> 3f; };
        Object each = switch (n) { case 0 -> 1; default -> 2.0; };
        var letter = switch (n) { case 0 -> 65; default -> 'b'; };
        var text = switch (n) { case 0 -> "abc"; default -> new StringBuilder(); };
        byte small = switch (n) { case 0 -> 1; default -> { yield 2; } };
        Supplier<List<String>> make = switch (n) { case 0 -> ArrayList::new; default -> () -> null; };
        System.out.println(type(number) + ", " + type(each) + ", " + type(letter) + ", " + text.length() + ", " + small + ", " + make.get());
        Character c = 'x';
        switch (c) {
            case 120 -> System.out.println("x by number");
            default -> System.out.println("other");
        }
    }
}
