/** Resources close in reverse order, and their exceptions are suppressed. */
public class Resources {
    static class Door implements AutoCloseable {
        final String name;

        Door(String name) {
            if (name.isEmpty()) throw new IllegalArgumentException("no name");
            this.name = name;
        }

        public void close() {
            System.out.print("close " + name + ", ");
            if (name.startsWith("stuck")) throw new IllegalStateException(name);
        }
    }

    static String use(String first, String second, boolean fail) {
        try (Door a = new Door(first); Door none = null; Door b = new Door(second)) {
            if (fail) throw new RuntimeException("body");
            return a.name + b.name;
        } catch (RuntimeException e) {
            return e.getMessage() + " " + e.getSuppressed().length;
        } finally {
            System.out.print("finally, ");
        }
    }

    public static void main(String[] args) {
        System.out.println(use("a", "b", false));
        System.out.println(use("a", "", false));
        System.out.println(use("stuck1", "stuck2", false));
        System.out.println(use("stuck1", "stuck2", true));
    }
}
