import java.util.*;

/** What a Class tells. */
public class ClassQueries {
    record Dot() {}
    interface Shape {}

    public static void main(String[] args) {
        for (Class<?> c : List.of(String.class, Dot.class, Shape.class, int.class, int[][].class, String[].class, Map.Entry.class)) {
            show(c, c.getSimpleName(), c.getTypeName(), c.isArray(), c.isInterface(), c.isPrimitive(), c.isRecord(), c.getComponentType(), c.getSuperclass());
        }
        show(Number.class.isInstance(1), Number.class.isAssignableFrom(Long.class), CharSequence.class.cast("s"), new ArrayList<>().getClass().getName());
        attempt(() -> String.class.cast(1));
        Object plain = new Object();
        show(plain.toString().equals("java.lang.Object@" + Integer.toHexString(plain.hashCode())), plain.hashCode() == System.identityHashCode(plain));
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }
}
