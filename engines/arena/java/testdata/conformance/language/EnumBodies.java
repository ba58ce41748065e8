import java.util.function.*;

/** Enum constants can have bodies of their own. */
public class EnumBodies {
    enum Operation implements IntBinaryOperator {
        PLUS("+") {
            public int applyAsInt(int a, int b) { return a + b; }
        },
        TIMES("*") {
            int uses;

            public int applyAsInt(int a, int b) { return a * b + uses++; }

            public String toString() { return super.toString() + uses; }
        };

        final String sign;

        Operation(String sign) {
            this.sign = sign;
            System.out.print(name() + " ");
        }

        static { System.out.println("ready"); }
    }

    public static void main(String[] args) {
        System.out.println("before");
        for (Operation op : Operation.values()) {
            System.out.println(op.sign + op.applyAsInt(3, 4) + " " + op + " " + op.getClass().getName() + " " + op.getClass().isEnum());
            switch (op) {
                case PLUS -> System.out.println("first");
                default -> System.out.println(Operation.PLUS.compareTo(op));
            }
        }
    }
}
