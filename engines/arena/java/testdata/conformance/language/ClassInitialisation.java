/** A class is initialised at its first real use, after its superclass. */
public class ClassInitialisation {
    static int say(String text) {
        System.out.print(text + " ");
        return 1;
    }

    static class Top {
        static int shared = say("Top");
    }

    static class Middle extends Top {
        static final int CONSTANT = 3;

        static { say("Middle"); }

        static void touch(int n) { }
    }

    static class Bottom extends Middle {
        Bottom(int n) { }
    }

    static class Stored {
        static int value = say("Stored");
    }

    static class Called {
        static { say("Called"); }

        static void touch(int n) { }
    }

    public static void main(String[] args) {
        System.out.println(Middle.CONSTANT + " " + new Middle[1].length + " " + Middle.class.getSimpleName() + " " + (null instanceof Middle));
        System.out.println(Bottom.shared);
        new Bottom(say("argument"));
        Middle.touch(0);
        Stored.value = say("value") + 5;
        Called.touch(say("first"));
        System.out.println(Stored.value);
    }
}
