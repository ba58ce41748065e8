/** The most specific default method wins, and a class's method beats them all. */
public class DefaultMethods {
    interface Walker {
        default String move() { return "walk" + pace(); }

        private String pace() { return "ing"; }

        static String about() { return "walkers"; }
    }

    interface Runner extends Walker {
        default String move() { return "run, not " + Walker.super.move(); }
    }

    interface Swimmer {
        default String move() { return "swim"; }
    }

    static class Plain implements Walker { }

    static class Fast extends Plain implements Walker, Runner { }

    static class Frog implements Runner, Swimmer {
        public String move() { return Swimmer.super.move() + " and " + Runner.super.move(); }
    }

    static class Wheel {
        public String move() { return "roll"; }
    }

    static class Cart extends Wheel implements Runner { }

    static class Lazy extends Fast {
        public String move() { return "hardly " + super.move(); }
    }

    public static void main(String[] args) {
        for (Walker w : new Walker[] {new Plain(), new Fast(), new Frog(), new Cart(), new Lazy()}) System.out.println(w.move());
        System.out.println(Walker.about());
    }
}
