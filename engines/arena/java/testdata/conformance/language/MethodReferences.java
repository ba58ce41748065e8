import java.util.function.*;

/** All forms of method reference, whose receiver is evaluated at once. */
public class MethodReferences {
    static class Base {
        String name() { return "base"; }
    }

    static class Derived extends Base {
        String name() { return "derived"; }

        Supplier<String> inherited() { return super::name; }
    }

    static long sum(long... all) {
        long sum = 0;
        for (long n : all) sum += n;
        return sum;
    }

    public static void main(String[] args) {
        Base b = new Derived();
        Supplier<String> bound = b::name;
        Supplier<Derived> make = Derived::new;
        b = new Base();
        Function<Base, String> unbound = Base::name;
        IntFunction<int[]> array = int[]::new;
        BiFunction<Integer, Integer, Long> add = MethodReferences::sum;
        Function<char[], String> text = String::new;
        ToIntFunction<String> length = String::length;
        System.out.println(bound.get() + " " + unbound.apply(b) + " " + make.get().inherited().get() + " " + array.apply(3).length);
        System.out.println(add.apply(1, 2) + " " + length.applyAsInt(text.apply(new char[] {'a', 'b'})));
        b = null;
        try {
            bound = b::name;
        } catch (NullPointerException e) {
            System.out.println("at once");
        }
    }
}
