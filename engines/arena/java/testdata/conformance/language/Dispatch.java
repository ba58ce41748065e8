/** Methods go by the object; fields, static and private methods by the declared type. */
public class Dispatch {
    static class A {
        String field = "A";

        static String kind() { return "static A"; }

        private String secret() { return "private A"; }

        String name() { return "A"; }

        Object self() { return this; }

        String all() { return name() + " " + secret() + " " + field + " " + kind(); }
    }

    static class B extends A {
        String field = "B";

        static String kind() { return "static B"; }

        String secret() { return "open B"; }

        String name() { return "B<" + super.name() + super.field; }

        B self() { return null; }
    }

    static final class C extends B {
        String name() { return "C<" + super.name() + ((A) this).field; }
    }

    public static void main(String[] args) {
        for (A a : new A[] {new A(), new B(), new C()}) System.out.println(a.all() + " " + a.secret() + " " + (a.self() == a));
        B none = null;
        System.out.println(none.kind() + " " + new C().name());
    }
}
