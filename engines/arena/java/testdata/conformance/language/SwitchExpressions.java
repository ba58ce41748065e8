/** A switch has a value, also amid other operands, loops and try blocks. */
public class SwitchExpressions {
    enum Side { LEFT, FRONT, RIGHT }

    public static void main(String[] args) {
        for (Side side : Side.values()) {
            int n = 100;
            n = n + switch (side) {
                case LEFT -> n = 1;
                case FRONT -> {
                    for (int i = 0; ; i++) if (i * i > n) yield i;
                }
                case RIGHT -> {
                    try {
                        yield n / (n - 100);
                    } catch (ArithmeticException e) {
                        yield -1;
                    } finally {
                        n = 5000;
                    }
                }
            } + n;
            double mixed = switch (side.ordinal()) {
                case 0: yield 1;
                case 1: System.out.print("falls ");
                default: yield switch (n % 2) { case 0 -> 2.5; default -> 'a'; };
            };
            System.out.println(n + " " + mixed);
        }
    }
}
