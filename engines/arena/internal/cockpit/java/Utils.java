/** Chance, from the rover's own stream. */
public class Utils {

    public static int zufallsInt(int max) {
        return greenfoot.Greenfoot.getRandomNumber(max);
    }

    public static int zufallsInt(int min, int max) {
        return min + zufallsInt(max - min + 1);
    }

    public static boolean zufallsBool() {
        return zufallsInt(2) == 0;
    }

    public static boolean zufallsBool(int prozent) {
        return zufallsInt(100) < prozent;
    }

    public static int randomInt(int max) {
        return zufallsInt(max);
    }

    public static int randomInt(int min, int max) {
        return zufallsInt(min, max);
    }

    public static boolean randomBool() {
        return zufallsBool();
    }

    public static boolean randomBool(int percent) {
        return zufallsBool(percent);
    }
}
