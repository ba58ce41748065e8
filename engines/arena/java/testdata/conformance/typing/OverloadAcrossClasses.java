public class OverloadAcrossClasses {
    static class Base {
        String f(int x) { return "Base.int"; }
        String f(Object x) { return "Base.Object"; }
        private String g(String x) { return "private"; }
    }

    static class Derived extends Base {
        String f(double x) { return "Derived.double"; }
        String f(String x) { return "Derived.String"; }
        @Override String f(Object x) { return "Derived.Object"; }
    }

    public static void main(String[] args) {
        Derived d = new Derived();
        Base b = d;
        System.out.println(d.f(1) + " " + d.f(1L) + " " + d.f("s") + " " + b.f("s") + " " + b.f(1.0) + " " + b.g("s"));
    }
}
