import java.util.function.*;

public class DefiniteAssignment {
    enum Side { LEFT, RIGHT }

    final int size;
    final Supplier<Integer> later = new Supplier<>() {
        public Integer get() { return size; }
    };

    DefiniteAssignment(boolean big) {
        if (big) { size = 9; return; }
        this.size = 1;
    }

    public static void main(String[] args) {
        boolean yes = args.length == 0;
        int a, b, c, d, e, f;
        final int g;
        if (yes && (a = 1) > 0) System.out.println(a);
        while (true) { if (yes) { b = 2; break; } }
        try { System.out.println("try"); } finally { c = 3; }
        out: { if (yes) { d = 4; break out; } d = 5; }
        int sum = switch (Side.LEFT) { case LEFT -> e = 5; case RIGHT -> e = 6; };
        if (false) System.out.println(f);
        for (;;) { g = 7; break; }
        int once;
        if (yes) once = 8; else once = 9;
        IntSupplier read = () -> once;
        System.out.println(b + " " + c + " " + d + " " + e + " " + sum + " " + g + " " + read.getAsInt() + " " + new DefiniteAssignment(yes).later.get());
    }
}
