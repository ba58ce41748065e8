/** A class whose initialiser is under way shows the values it has so far. */
public class InitialisationCycle {
    static class A {
        static int first = 1;
        static int fromB = B.fromA + 10;
        static int last = 5;
    }

    static class B {
        static int fromA = A.first + A.last;
        static B only = new B();
        static int late = 7;
        int seen = late;
    }

    public static void main(String[] args) {
        System.out.println(A.fromB + " " + B.fromA + " " + B.only.seen + " " + new B().seen);
    }
}
