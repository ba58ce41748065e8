import java.util.*;
import java.util.function.*;

public class ReferenceKinds {
    String name = "outer";

    class Inner { public String toString() { return "inner of " + name; } }
    static class Base { String who() { return "base"; } }
    static class Derived extends Base {
        String who() { return "derived"; }
        String both() {
            Supplier<String> up = super::who, own = this::who;
            return up.get() + " " + own.get();
        }
    }

    static int sum(int... all) { return all.length == 0 ? 0 : all[0] + all[all.length - 1]; }
    static <T> List<T> wrap(T t) { return List.of(t); }
    Supplier<Inner> maker() { return Inner::new; }

    public static void main(String[] args) {
        IntFunction<String[]> array = String[]::new;
        UnaryOperator<int[]> copy = int[]::clone;
        IntBinaryOperator spread = ReferenceKinds::sum;
        Function<String, List<String>> generic = ReferenceKinds::wrap;
        Function<Collection<String>, TreeSet<String>> diamond = TreeSet::new;
        ToLongFunction<Integer> widened = Math::abs;
        Function<Base, String> virtual = Base::who;
        Function<Object, String> overloaded = String::valueOf;
        System.out.println(array.apply(2).length + " " + copy.apply(new int[] {7})[0] + " " + spread.applyAsInt(1, 2) + " " + generic.apply("g"));
        System.out.println(diamond.apply(List.of("b", "a")).first() + " " + widened.applyAsLong(-3) + " " + virtual.apply(new Derived()) + " " + overloaded.apply(null));
        System.out.println(new Derived().both() + " " + new ReferenceKinds().maker().get());
    }
}
