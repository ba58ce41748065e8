/** Superclass, field initialisers and constructor run in that order. */
public class ObjectInitialisation {
    static int say(String text) {
        System.out.print(text + " ");
        return text.length();
    }

    static class Base {
        int a = say("Base.a");

        Base(int n) {
            say("Base(" + n + ")");
            hook();
        }

        void hook() { }
    }

    static class Derived extends Base {
        int b = say("Derived.b"), untouched;
        final int constant = 4;

        { say("block"); }

        int c = b + 1;

        Derived() {
            this(say("argument"));
            say("Derived()");
        }

        Derived(int n) {
            super(n);
            if (n > 0) return;
            say("never");
        }

        void hook() {
            say("hook" + b + constant);
            b = untouched = 50;
        }
    }

    public static void main(String[] args) {
        Derived d = new Derived();
        System.out.println(d.a + " " + d.b + " " + d.c + " " + d.untouched);
    }
}
