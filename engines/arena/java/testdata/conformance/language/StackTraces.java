/** An exception knows the methods and lines that led to it. */
public class StackTraces {
    static class Own extends RuntimeException {
        Own() {
            super("own");
        }
    }

    StackTraces(int n) {
        descend(n);
    }

    void descend(int n) {
        if (n == 0) throw new Own();
        descend(n - 1);
    }

    static void show(Throwable e) {
        for (StackTraceElement frame : e.getStackTrace()) {
            System.out.println(frame.getMethodName() + ":" + frame.getLineNumber());
            if (frame.getMethodName().equals("main")) break;
        }
    }

    public static void main(String[] args) {
        try {
            new StackTraces(2);
        } catch (Own e) {
            show(e);
        }
        try {
            int zero = 0;
            System.out.println(1 / zero);
        } catch (ArithmeticException e) {
            show(e);
        }
    }
}
