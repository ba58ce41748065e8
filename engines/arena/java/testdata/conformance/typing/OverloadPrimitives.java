public class OverloadPrimitives {
    static String f(byte x) { return "byte"; }
    static String f(short x) { return "short"; }
    static String f(int x) { return "int"; }
    static String f(float x) { return "float"; }
    static String f(double x) { return "double"; }

    public static void main(String[] args) {
        byte b = 1;
        short s = 2;
        char c = 'c';
        System.out.println(f(b) + " " + f(s) + " " + f(c) + " " + f(1L) + " " + f(b + b) + " " + f(-b) + " " + f(b++) + " " + f(s += 1));
        System.out.println(f(b << 1L) + " " + f(1f * 1L) + " " + f(1f * 1d) + " " + f(b > 0 ? b : s) + " " + f(b > 0 ? b : 1) + " " + f(b > 0 ? b : 1000));
    }
}
