/** An inner object reaches every object around it. */
public class InnerClasses {
    int level = 1;

    class Middle {
        int level = 2;

        class Core {
            int level = 3;

            String all() {
                return level + " " + Middle.this.level++ + " " + (InnerClasses.this.level += 10) + " " + secret();
            }
        }
    }

    private String secret() {
        return "s" + level;
    }

    public static void main(String[] args) {
        InnerClasses outer = new InnerClasses();
        Middle middle = outer.new Middle();
        System.out.println(middle.new Core().all());
        System.out.println(middle.new Core().all());
        System.out.println(outer.new Middle().new Core().all());
        outer = null;
        try {
            outer.new Middle();
        } catch (NullPointerException e) {
            System.out.println("no outer");
        }
    }
}
