package java.util;

import java.io.Serializable;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Java's 48-bit generator: a seed gives the same numbers as there. Without one, the host's stream provides it. */
public class Random implements Serializable {
    private static final long MULTIPLIER = 0x5deece66dL, MASK = (1L << 48) - 1;

    private long state;
    private double spareGaussian = Double.NaN;

    public Random() { this(freshSeed()); }
    public Random(long seed) { state = (seed ^ MULTIPLIER) & MASK; }

    private static native long freshSeed();
    private static native double strictLog(double x);

    public void setSeed(long seed) {
        state = (seed ^ MULTIPLIER) & MASK;
        spareGaussian = Double.NaN;
    }

    protected int next(int bits) {
        state = state * MULTIPLIER + 11 & MASK;
        return (int) (state >>> 48 - bits);
    }

    public int nextInt() { return next(32); }
    public long nextLong() { return ((long) next(32) << 32) + next(32); }
    public boolean nextBoolean() { return next(1) != 0; }
    public float nextFloat() { return next(24) * 0x1p-24f; }
    public double nextDouble() { return (((long) next(26) << 27) + next(27)) * 0x1p-53; }

    public int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        if ((bound & bound - 1) == 0) return (int) ((long) bound * next(31) >> 31);
        while (true) {
            int bits = next(31), value = bits % bound;
            if (bits - value + (bound - 1) >= 0) return value; // else it came from the last, incomplete round
        }
    }

    public int nextInt(int origin, int bound) {
        checkRange(origin < bound);
        int width = bound - origin, drawn = nextInt();
        if ((width & width - 1) == 0) return origin + (drawn & width - 1);
        for (; ; drawn = nextInt()) {
            if (width < 0 && drawn >= origin && drawn < bound) return drawn;
            int bits = drawn >>> 1;
            if (width > 0 && bits - bits % width + (width - 1) >= 0) return origin + bits % width;
        }
    }

    public long nextLong(long bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        return nextLong(0, bound);
    }

    public long nextLong(long origin, long bound) {
        checkRange(origin < bound);
        long width = bound - origin, drawn = nextLong();
        if ((width & width - 1) == 0) return origin + (drawn & width - 1);
        for (; ; drawn = nextLong()) {
            if (width < 0 && drawn >= origin && drawn < bound) return drawn;
            long bits = drawn >>> 1;
            if (width > 0 && bits - bits % width + (width - 1) >= 0) return origin + bits % width;
        }
    }

    public double nextDouble(double bound) { return nextDouble(0, positive(bound)); }
    public float nextFloat(float bound) { return nextFloat(0, (float) positive(bound)); }

    public double nextDouble(double origin, double bound) {
        checkRange(origin < bound && Double.isFinite(bound - origin));
        double value = nextDouble() * (bound - origin) + origin;
        return value < bound ? value : Math.nextDown(bound);
    }

    public float nextFloat(float origin, float bound) {
        checkRange(origin < bound && Float.isFinite(bound - origin));
        float value = nextFloat() * (bound - origin) + origin;
        return value < bound ? value : Math.nextDown(bound);
    }

    private static double positive(double bound) {
        if (!(bound > 0 && Double.isFinite(bound))) throw new IllegalArgumentException("bound must be finite and positive");
        return bound;
    }

    private static void checkRange(boolean valid) {
        if (!valid) throw new IllegalArgumentException("bound must be greater than origin");
    }

    public void nextBytes(byte[] bytes) {
        for (int i = 0, bits = 0; i < bytes.length; i++, bits >>= 8) {
            if (i % 4 == 0) bits = nextInt();
            bytes[i] = (byte) bits;
        }
    }

    /** The polar method, which makes two numbers at a time. */
    public double nextGaussian() {
        double spare = spareGaussian;
        spareGaussian = Double.NaN;
        if (spare == spare) return spare;
        while (true) {
            double x = 2 * nextDouble() - 1, y = 2 * nextDouble() - 1, square = x * x + y * y;
            if (square > 0 && square < 1) {
                double scale = Math.sqrt(-2 * strictLog(square) / square);
                spareGaussian = y * scale;
                return x * scale;
            }
        }
    }

    @Recent public IntStream ints() { return IntStream.generate(() -> nextInt()); }
    @Recent public IntStream ints(long count) { return ints().limit(streamSize(count)); }
    @Recent public IntStream ints(long count, int origin, int bound) { return ints(origin, bound).limit(streamSize(count)); }

    @Recent public IntStream ints(int origin, int bound) {
        checkRange(origin < bound);
        return IntStream.generate(() -> nextInt(origin, bound));
    }

    @Recent public LongStream longs() { return LongStream.generate(() -> nextLong()); }
    @Recent public LongStream longs(long count) { return longs().limit(streamSize(count)); }
    @Recent public LongStream longs(long count, long origin, long bound) { return longs(origin, bound).limit(streamSize(count)); }

    @Recent public LongStream longs(long origin, long bound) {
        checkRange(origin < bound);
        return LongStream.generate(() -> nextLong(origin, bound));
    }

    @Recent public DoubleStream doubles() { return DoubleStream.generate(() -> nextDouble()); }
    @Recent public DoubleStream doubles(long count) { return doubles().limit(streamSize(count)); }
    @Recent public DoubleStream doubles(long count, double origin, double bound) { return doubles(origin, bound).limit(streamSize(count)); }

    @Recent public DoubleStream doubles(double origin, double bound) {
        checkRange(origin < bound);
        return DoubleStream.generate(() -> nextDouble(origin, bound));
    }

    private static long streamSize(long count) {
        if (count < 0) throw new IllegalArgumentException("size must be non-negative");
        return count;
    }
}
