public class OverloadPhases {
    static String f(long x) { return "long"; }
    static String f(Integer x) { return "Integer"; }
    static String f(Object x) { return "Object"; }
    static String f(int... x) { return "int..."; }
    static String g(Object x) { return "Object"; }
    static String g(long... x) { return "long..."; }
    static String h(double x) { return "double"; }
    static String h(Character x) { return "Character"; }

    public static void main(String[] args) {
        byte b = 1;
        System.out.println(f(1) + " " + f(b) + " " + f((Integer) 1) + " " + f(1.0) + " " + f() + " " + f(1, 2) + " " + f((Short) (short) 1));
        System.out.println(g(1) + " " + g() + " " + g(1, 2) + " " + g(new long[0]) + " " + g(new int[0]));
        System.out.println(h('c') + " " + h((Character) 'c') + " " + h((Integer) 3) + " " + h(null));
    }
}
