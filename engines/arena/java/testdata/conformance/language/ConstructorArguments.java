import java.util.function.*;

/** Lambdas and classes in the arguments of super capture parameters and outer objects. */
public class ConstructorArguments {
    String name = "outer";

    static class Holder {
        final String text;

        Holder(Supplier<String> source) {
            text = source.get();
        }
    }

    class ByLambda extends Holder {
        ByLambda(int n) {
            super(() -> name + n);
        }
    }

    class ByClass extends Holder {
        ByClass(int n) {
            super(new Supplier<String>() {
                public String get() { return name + -n; }
            });
        }
    }

    public static void main(String[] args) {
        ConstructorArguments outer = new ConstructorArguments();
        System.out.println(outer.new ByLambda(1).text + " " + outer.new ByClass(2).text);
    }
}
