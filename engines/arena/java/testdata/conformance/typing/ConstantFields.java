public class ConstantFields {
    static class Loud {
        static final int CONSTANT = Other.BASE * 2;
        static final Integer BOXED = 7;
        static { System.out.println("Loud starts"); }
    }

    interface Other { int BASE = 21; }

    static class Early {
        Early() { show(); }
        void show() { }
    }

    static class Late extends Early {
        final int constant = 5;
        final int computed = Integer.parseInt("5");
        void show() { System.out.println(constant + " " + computed); }
    }

    static Loud none() {
        System.out.println("evaluated");
        return null;
    }

    public static void main(String[] args) {
        System.out.println(Loud.CONSTANT);
        System.out.println(none().CONSTANT);
        System.out.println(Loud.BOXED);
        new Late().show();
    }
}
