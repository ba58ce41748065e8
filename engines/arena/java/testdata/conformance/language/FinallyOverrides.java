/** A finally block that jumps drops what was under way. */
public class FinallyOverrides {
    static int swallow() {
        try {
            throw new RuntimeException();
        } finally {
            return 1;
        }
    }

    static long keep() {
        long value = 1L << 40;
        try {
            try {
                return value;
            } finally {
                value = 2;
                try {
                    try {
                        return 3;
                    } finally {
                        if (value == 2) throw new IllegalStateException();
                    }
                } catch (IllegalStateException e) {
                    System.out.print("inner ");
                }
            }
        } finally {
            System.out.print(value + " ");
        }
    }

    static int cancel() {
        int n = 0;
        while (n < 3) {
            try {
                return n;
            } finally {
                n++;
                continue;
            }
        }
        return -n;
    }

    public static void main(String[] args) {
        System.out.println(swallow() + " " + keep() + " " + cancel());
        try {
            try {
                throw new IllegalStateException("first");
            } finally {
                if (args != null) throw new IllegalArgumentException("second");
            }
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }
}
