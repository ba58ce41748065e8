package school.rovers;

import static java.lang.Math.*;
import java.lang.annotation.*;
import java.util.*;
import java.util.function.*;

/** The corners of the grammar. This file is valid Java 17. */
@SuppressWarnings({"unchecked", "unused",})
public class Grammar<T extends Comparable<? super T> & Cloneable> {
    @Target(ElementType.TYPE_USE) @interface Tag { int value() default 1; String[] names() default {}; }
    sealed interface Shape permits Dot, Box {}
    record Dot(int x, int... more) implements Shape { Dot { assert x > 0 : "x"; } }
    static non-sealed class Box implements Shape {}
    enum Empty { , }
    enum Sign { PLUS(1) { int of() { return 1; } }, @Deprecated MINUS,; Sign() {} Sign(int n) {} }
    class Inner { <U> Inner(U u) {} class Deep {} }
    class Child extends Inner { Child(Grammar<T> outer) { outer.<String>super("u"); } }
    interface Walker { default void walk() {} }
    class Hiker implements Walker { public void walk() { Walker.super.walk(); } }

    int a, b[] = {1, 2,}, c[][] = {{}, {,}};
    Map<String, List<List<int[]>>> nested = new HashMap<>();
    java.util.@Tag List<@Tag(2) String> @Tag [] tagged;
    int größe, $, _x, record, sealed, non, permits, var, yield, \u0061b;
    static { ; }
    { a = 1; };

    <U> Grammar() { <U>this(null); }
    <U> Grammar(U u) { super(); }
    int old(@Tag Grammar<T> this, final int x[])[] throws Exception, Error { return x; }

    strictfp synchronized void statements(Object o, AutoCloseable open) throws Exception {
        outer: for (int i = 0, j[] = {}; i < 3; i++, a--) for (final var x : b) continue outer;
        for (;;) break;
        do a++; while (a < 3);
        if (a > 0) if (a > 1) a = 1; else a = 2;
        try (open; final AutoCloseable other = open;) { throw new Error(); }
        catch (final Error | RuntimeException e) { } finally { }
        synchronized (this) { record = sealed - non-sealed; yield = 1; yield++; var var = 1; }
        record Local<V>(V v) {}
        enum Way { UP }
        interface Face {}
        abstract class Base {}
        switch (a) { case 1, 2: default: int late; case 3: }
        switch (Way.UP) { case UP -> a++; default -> { } }
        a = switch (a) { case (1) -> 1; case 2 -> throw new Error(); default -> { yield (a) + 1; } };
        a = switch (a) { case true ? 1 : 2: yield ++a; default: yield -1; };
        List<String>
            wrapped = null;
    }

    void expressions(Object o) {
        a >>= 1; a >>>= a >> 1 >>> 2; a <<= 1;
        boolean t = a < ab, u = a >= ab == a > ab, v = o instanceof final String s && s.isEmpty();
        t = o instanceof List<?> ? a < ab : o instanceof int[][];
        a = (int) +1.5 + (a) - (ab) + (Integer) o + (char) -a + - -a + ~a++;
        o = (Runnable & java.io.Serializable) () -> { };
        o = t ? (Supplier<Object>) Grammar<T>::new : (IntFunction<int[]>) int[]::new;
        Function<List<String>, Integer> size = List<String>::size;
        Supplier<String> text = super::toString, own = Grammar.this::toString;
        BinaryOperator<Integer> sum = (var x, var y) -> x + y, less = (final Integer x, Integer y) -> x - y;
        Function<Integer, Function<Integer, Integer>> curried = x -> y -> t(x) ? x : y;
        Class<?>[] classes = {void.class, int[].class, Map.Entry[][].class, Grammar.class};
        o = this.new <String>Inner("").new Deep() { };
        o = new int[a][][].length + new int[][] {{1}}[0][0] + Collections.<String>emptyList().size();
        o = 0x7fff_ffff + 0b1 + 017 + 0xffffffffL + 1e3 + .5f + 1.d + 0x1.8p1 + 09.5 + 0xe+1 + -2147483648;
        o = '\'' + "\0\377\s\"" + '\u005c'' + """
            a "b" \
            c\""" """;
    }

    boolean t(int x) { return x/**/>/*/*/0; }
}
