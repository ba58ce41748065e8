/** The first fitting handler catches, and not what its neighbours throw. */
public class CatchOrder {
    static class Low extends Exception {
        final int code;

        Low(int code) {
            super("low " + code);
            this.code = code;
        }
    }

    static void raise(int n) throws Low {
        switch (n) {
            case 0: throw new Low(7);
            case 1: throw new IllegalArgumentException("one");
            case 2: throw new NumberFormatException();
            case 3: throw new AssertionError("three");
            case 4: throw null;
        }
    }

    public static void main(String[] args) throws Exception {
        for (int n = 0; n < 6; n++) {
            try {
                try {
                    raise(n);
                    System.out.println("none");
                } catch (Low e) {
                    throw new IllegalArgumentException("wrapped " + e.code, e);
                } catch (IllegalArgumentException | AssertionError e) {
                    System.out.println("inner " + e);
                }
            } catch (RuntimeException e) {
                System.out.println("outer " + e.getClass().getSimpleName() + " " + e.getCause());
            }
        }
    }
}
