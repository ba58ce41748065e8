/** The constants of the scenario's referee, with the values of the rule set in force. No rover may talk to the referee itself. */
public class Referee {
    public static final int COSTS_MOVE = rule("drive-cost");
    public static final int COSTS_TURN = rule("turn-cost");
    public static final int COSTS_SETMARK = rule("place-mark-cost");
    public static final int COSTS_DELMARK = rule("remove-mark-cost");
    public static final int COSTS_ANALYZE = rule("analyse-cost");
    public static final int COSTS_CONVERT_ENERGY = 0;
    public static final int COSTS_CONVERT_MINERALS = 1;
    public static final int RATE_CONVERT_ENERGY = 1;
    public static final int RATE_CONVERT_MINERALS = rule("mineral-yield");
    public static final int ENERGY_START = rule("start-energy");
    public static final int ENERGY_MAX = rule("battery");
    public static final int ENERGY_DRAIN_MIN = rule("drain-min");
    public static final int ENERGY_DRAIN_MAX = rule("drain-max");
    public static final int MARKS_START = rule("start-marks");
    public static final int MARKS_MAX = rule("max-marks");
    public static final int WATER_START = 0;
    public static final int WATER_MAX = 5000; // The original declares this, and never applies it.
    public static final boolean RANDOM_START = false;

    private Referee() {
    }

    private static native int rule(String key);

    @Unavailable public static native Referee getInstance();
    @Unavailable public static native Referee getNewInstance();
}
