import java.util.function.*;

/** Local classes hand their captured values on to subclasses and to each other. */
public class LocalClasses {
    public static void main(String[] args) {
        int base = 10 + args.length;
        String unit = "m" + args.length;
        class Length {
            int value() { return base; }

            Length twin() { return new Length(); }

            class Label {
                public String toString() { return value() + unit; }
            }
        }
        int extra = base / 2;
        class Longer extends Length {
            int value() { return super.value() + extra; }
        }
        class Factory {
            Length make() { return new Longer(); }
        }
        Supplier<Length> viaLambda = () -> new Factory().make();
        Supplier<Length> viaReference = Longer::new;
        System.out.println(viaLambda.get().value() + " " + viaReference.get().twin().value() + " " + new Longer().new Label());
        System.out.println(new Longer() {
            int value() { return super.value() * 2; }
        }.new Label());
    }
}
