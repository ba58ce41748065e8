/** A class whose initialiser throws is unusable from then on. */
public class FailedInitialiser {
    static class Broken {
        static int value = 1 / "".length();
    }

    static class Heir extends Broken { }

    public static void main(String[] args) {
        try {
            System.out.println(Broken.value);
        } catch (ExceptionInInitializerError e) {
            System.out.println(e.getMessage() + " " + e.getCause());
        }
        for (int i = 0; i < 2; i++) {
            try {
                System.out.println(i == 0 ? Broken.value : new Heir());
            } catch (NoClassDefFoundError e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
