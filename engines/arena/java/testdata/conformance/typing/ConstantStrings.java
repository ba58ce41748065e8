public class ConstantStrings {
    static final String PREFIX = "n";
    static final String LATE;
    static { LATE = "n"; }

    public static void main(String[] args) {
        final int one = 1;
        final var two = 2;
        int three = 3;
        System.out.println((PREFIX + one == "n1") + " " + (PREFIX + two == "n2") + " " + (PREFIX + three == "n3") + " " + (LATE + one == "n1"));
        System.out.println(("" + 'c' + 1.0f + true + 1e10 == "c1.0true1.0E10") + " " + ((true ? "a" : "b") + "c" == "ac") + " " + ((String) "a" + "b" == "ab"));
        System.out.println(((String) (Object) "a" + "b" == "ab") + " " + ("a" + null == "anull"));
        switch ("n1") {
            case PREFIX + one -> System.out.println("folded label");
            default -> System.out.println("missed");
        }
    }
}
