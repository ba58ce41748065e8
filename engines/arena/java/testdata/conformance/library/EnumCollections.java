import java.util.*;

/** EnumMap, EnumSet and the constants of a class. */
public class EnumCollections {
    enum Side { NORTH, EAST { @Override public String toString() { return "east"; } }, SOUTH, WEST }

    public static void main(String[] args) {
        Map<Side, Integer> visits = new EnumMap<>(Side.class);
        for (Side side : List.of(Side.WEST, Side.EAST, Side.WEST)) visits.merge(side, 1, Integer::sum);
        show(visits, visits.get(Side.NORTH), visits.get("x"), new EnumMap<>(visits), visits.keySet(), visits.size());
        EnumSet<Side> open = EnumSet.of(Side.SOUTH, Side.EAST);
        show(open, EnumSet.complementOf(open), EnumSet.allOf(Side.class), EnumSet.noneOf(Side.class), EnumSet.range(Side.EAST, Side.WEST), EnumSet.copyOf(List.of(Side.WEST)));
        show(Side.class.getEnumConstants().length, Enum.valueOf(Side.class, "EAST"), Side.EAST.getDeclaringClass().getSimpleName(), Side.EAST.compareTo(Side.WEST));
        attempt(() -> Enum.valueOf(Side.class, "UP"));
        refused(() -> visits.put(null, 1));
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    static void refused(Runnable action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getName());
        }
    }
}
