/** Enums have names, ordinals and a fresh array of their values. */
public class EnumBasics {
    enum Heading {
        NORTH(0, -1), EAST(1, 0), SOUTH(0, 1), WEST(-1, 0);

        static final Heading FIRST = values()[0];
        final int dx, dy;
        final String label = name().toLowerCase() + ordinal();

        Heading(int dx, int dy) {
            this.dx = dx;
            this.dy = dy;
        }
    }

    enum Nothing { }

    public static void main(String[] args) {
        Heading.values()[0] = null;
        for (Heading h : Heading.values()) System.out.println(h + " " + h.label + " " + h.dx + h.dy + " " + h.compareTo(Heading.SOUTH));
        System.out.println((Heading.valueOf("NORTH") == Heading.FIRST) + " " + Nothing.values().length + " " + Heading.class.isEnum());
        for (String name : new String[] {"north", null}) {
            try {
                Heading.valueOf(name);
            } catch (RuntimeException e) {
                System.out.println(e);
            }
        }
    }
}
