package greenfoot;

/** Of Greenfoot's services only chance matters in a match. Pace and sound are accepted and do nothing. */
public class Greenfoot {

    public static native int getRandomNumber(int limit);

    public static void delay(int time) {
    }

    public static void setSpeed(int speed) {
    }

    public static void start() {
    }

    public static void stop() {
    }

    public static void playSound(String file) {
    }

    @Unavailable public static native void setWorld(World world);
    @Unavailable public static native String ask(String prompt);
    @Unavailable public static native String getKey();
    @Unavailable public static native boolean isKeyDown(String key);
    @Unavailable public static native MouseInfo getMouseInfo();
    @Unavailable public static native boolean mouseClicked(Object target);
    @Unavailable public static native boolean mousePressed(Object target);
    @Unavailable public static native boolean mouseMoved(Object target);
    @Unavailable public static native boolean mouseDragged(Object target);
    @Unavailable public static native boolean mouseDragEnded(Object target);
    @Unavailable public static native int getMicLevel();
}
