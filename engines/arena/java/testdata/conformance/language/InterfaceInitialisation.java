/** Only interfaces with default methods are initialised with their classes. */
public class InterfaceInitialisation {
    static int say(String text) {
        System.out.print(text + " ");
        return 1;
    }

    interface Plain { int P1 = say("Plain"); }

    interface Deep { int D = say("Deep"); default void deep() { } }

    interface Rich extends Deep { int R = say("Rich"); default void rich() { } }

    static class Both implements Plain, Rich {
        static { say("Both"); }

        int plain() {
            return P1;
        }
    }

    public static void main(String[] args) {
        Both both = new Both();
        System.out.println("made");
        System.out.println(both.plain());
    }
}
