/** Conditions evaluate only what they must. */
public class ShortCircuit {
    static boolean say(String name, boolean value) {
        System.out.print(name);
        return value;
    }

    public static void main(String[] args) {
        for (int bits = 0; bits < 8; bits++) {
            boolean a = (bits & 1) != 0, b = (bits & 2) != 0, c = (bits & 4) != 0;
            boolean x = say("a", a) && say("b", b) || say("c", c);
            if (!(say("A", a) || say("B", b)) && !say("C", c)) System.out.print("!");
            boolean y = (say("p", a) ? say("q", b) : say("r", c)) ^ say("s", a) & say("t", b);
            System.out.println(" " + x + " " + y + " " + (a == b) + " " + (a != (b || c)));
        }
    }
}
