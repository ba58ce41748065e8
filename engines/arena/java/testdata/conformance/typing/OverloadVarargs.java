public class OverloadVarargs {
    static String f(Object... all) { return all == null ? "null" : all.getClass().getSimpleName() + all.length; }
    static String g(String first, Object... rest) { return "Object"; }
    static String g(String first, String... rest) { return "String"; }
    static String h(int... all) { return "int"; }
    static String h(double... all) { return "double"; }
    @SafeVarargs
    static <T> String kind(T... all) { return all.getClass().getSimpleName(); }

    public static void main(String[] args) {
        System.out.println(f() + " " + f((Object[]) null) + " " + f((Object) null) + " " + f(new String[2]) + " " + f(new int[2]) + " " + f(1, "a"));
        System.out.println(g("a") + " " + g("a", "b") + " " + g("a", 1));
        System.out.println(h() + " " + h('a', 1) + " " + h(1, 2L));
        System.out.println(kind("a") + " " + kind(1, 2) + " " + kind(1, 2.0) + " " + kind() + " " + kind(new int[1]));
    }
}
