package greenfoot;

import java.util.Objects;

/** The services of the environment. The player sets the pace, and there is no sound, keyboard or mouse. */
public class Greenfoot {

    public static native int getRandomNumber(int limit);

    public static void setWorld(World world) {
        Director.current.world = Objects.requireNonNull(world, "The world is null.");
    }

    public static void delay(int time) {
        if (time > 0) {
            Director.endRound();
        }
    }

    public static void stop() {
        Director.current.running = false;
    }

    public static String ask(String prompt) {
        System.out.println(prompt);
        return Director.readLine();
    }

    public static void start() {
    }

    public static void setSpeed(int speed) {
    }

    public static void playSound(String soundFile) {
    }

    @Unavailable public static native String getKey();
    @Unavailable public static native boolean isKeyDown(String keyName);
    @Unavailable public static native MouseInfo getMouseInfo();
    @Unavailable public static native boolean mouseClicked(Object obj);
    @Unavailable public static native boolean mousePressed(Object obj);
    @Unavailable public static native boolean mouseMoved(Object obj);
    @Unavailable public static native boolean mouseDragged(Object obj);
    @Unavailable public static native boolean mouseDragEnded(Object obj);
    @Unavailable public static native int getMicLevel();
}
