import java.util.function.*;

/** A pattern's variable is known wherever the test has succeeded. */
public class Patterns {
    sealed interface Shape permits Circle, Box { }

    record Circle(int r) implements Shape { }

    record Box(int w, Object inside) implements Shape { }

    static String describe(Object o) {
        if (!(o instanceof Shape shape)) return o instanceof String s && !s.isEmpty() ? s : "other";
        if (shape instanceof Box b && b.inside() instanceof Circle c) {
            Supplier<String> later = () -> b.w() + " around " + c.r();
            return later.get();
        }
        return shape.toString();
    }

    public static void main(String[] args) {
        for (Object o : new Object[] {null, "", "text", new Circle(1), new Box(4, new Circle(2)), new Box(1, 2)}) System.out.println(describe(o));
        Object o = new Box(1, new Box(2, "core"));
        while (o instanceof Box box) o = box.inside();
        System.out.println(o);
    }
}
