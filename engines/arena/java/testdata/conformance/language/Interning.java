/** Literals and constant expressions are one object; computed strings are not. */
public class Interning {
    static final String FRONT = "vor" + "ne";

    static class Other {
        static String word() {
            return "vorne";
        }
    }

    public static void main(String[] args) {
        String part = "vor";
        final String fixed = "vor";
        String computed = part + "ne";
        System.out.println((FRONT == Other.word()) + " " + (computed == FRONT) + " " + (fixed + "ne" == FRONT) + " " + (computed.intern() == FRONT));
        System.out.println((new String(FRONT) == FRONT) + " " + (part + "" == part) + " " + ("a" + 1 + 'c' + true == "a1ctrue"));
        String early = (part + "her").intern();
        System.out.println(early == "vorher");
    }
}
