import java.util.*;
import java.util.function.*;

/** Patterns, guards and null in a switch. */
public class SwitchPatterns {
    sealed interface Shape permits Circle, Block, Dot { }
    record Circle(double radius) implements Shape { }
    sealed static abstract class Block implements Shape { }
    static final class Square extends Block { }
    static non-sealed class Bar extends Block { }
    enum Dot implements Shape { SMALL, LARGE { } }

    static String kind(Object o) {
        return switch (o) {
            case null -> "nothing";
            case Integer i when i > 9 -> "large " + i;
            case Integer i -> "small " + i;
            case String s when s.isEmpty() || s.charAt(0) == 'x' -> "odd text";
            case CharSequence s -> "text of " + s.length();
            case int[] a -> "ints " + a.length;
            case List<?> l when !l.isEmpty() && l.get(0) instanceof String first -> "starts with " + first;
            case Dot.SMALL -> "a dot";
            default -> o.getClass().getSimpleName();
        };
    }

    static int corners(Shape s) {
        switch (s) {
            case Circle c: return 0;
            case Square q: return 4;
            case Bar b: return 2;
            case Dot.SMALL: case Dot.LARGE: return 1;
        }
    }

    static <T extends Shape> String generic(T s) {
        return switch (s) { case Block b -> "block"; case Circle c -> "circle"; case Dot d -> d.name(); };
    }

    static boolean noted(String what, boolean answer) {
        System.out.print(what + " ");
        return answer;
    }

    static String field = switch ((Object) 'c') { case Character c when (c > 'a') -> "after a"; case Object o -> "other"; };

    public static void main(String[] args) {
        for (Object o : new Object[] {null, 12, 3, "", "ab", new StringBuilder("abc"), new int[2], List.of("a"), Dot.SMALL, 2.5}) {
            System.out.println(kind(o));
        }
        for (Shape s : List.of(new Circle(1), new Square(), new Bar() { }, Dot.LARGE)) System.out.println(corners(s) + " " + generic(s));
        for (String s : Arrays.asList("a", new String("b"), "long one", "z", null)) {
            switch (s) {
                case "a", "b" -> System.out.println("known");
                case String t when noted("guard", t.length() > 3) -> { continue; }
                case null, default -> System.out.println("else " + s);
            }
            System.out.println("after");
        }
        for (Character c : Arrays.asList('a', '7', null)) {
            System.out.println(switch (c) { case null -> 0; case 'a' -> 1; case Character d -> d + 0; });
        }
        for (Dot d : Arrays.asList(Dot.SMALL, Dot.LARGE, null)) {
            System.out.println(switch (d) { case SMALL -> "s"; case Dot.LARGE -> "l"; case null -> "n"; });
        }
        List<Supplier<String>> later = new ArrayList<>();
        for (Object o : List.of(1, "two")) {
            later.add(switch (o) { case Integer i -> () -> "int " + i; case Object any -> () -> "any " + any; });
        }
        later.forEach(s -> System.out.println(s.get()));
        Function<Object, Integer> size = o -> switch (o) { case String s -> s.length(); default -> -1; };
        System.out.println(size.apply("four") + " " + size.apply(4) + " " + field);
        try {
            corners(null);
        } catch (NullPointerException e) {
            System.out.println("null has no case");
        }
        String when = "when";
        if (when instanceof String same) System.out.println(same);
        switch ((Object) when) { case String when2 when when.isEmpty(): break; default: System.out.println("default"); }
    }
}
