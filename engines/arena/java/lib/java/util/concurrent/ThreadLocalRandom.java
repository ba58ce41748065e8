package java.util.concurrent;

import java.util.Random;

/** The generator of the one thread. Like new Random(), it follows the host's stream. */
public class ThreadLocalRandom extends Random {
    private static final ThreadLocalRandom INSTANCE = new ThreadLocalRandom();

    private ThreadLocalRandom() {}

    public static ThreadLocalRandom current() { return INSTANCE; }

    public void setSeed(long seed) { throw new UnsupportedOperationException(); }
}
