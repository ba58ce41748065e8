/** A jump passes the finally blocks on its way from the inside out, and no others. */
public class NestedFinally {
    public static void main(String[] args) {
        try {
            outer:
            for (int i = 0; i < 3; i++) {
                try {
                    for (int j = 0; j < 3; j++) {
                        try {
                            try {
                                if (j == 1 && i == 0) continue outer;
                                if (j == 1) break outer;
                            } finally {
                                System.out.print("a");
                            }
                        } catch (RuntimeException e) {
                            System.out.print("never");
                        } finally {
                            for (int k = 0; k < 2; k++) {
                                try {
                                    continue;
                                } finally {
                                    System.out.print(k);
                                }
                            }
                        }
                    }
                } finally {
                    System.out.print("c ");
                }
            }
            System.out.print("left ");
        } finally {
            System.out.println("last");
        }
    }
}
