package java.lang;

/** Arithmetic beyond the operators. Every function gives the same bits on every device. */
public final class Math {
    public static final double E = 2.718281828459045, PI = 3.141592653589793, TAU = 2 * PI;

    private Math() {}

    public static native double random();
    public static native double sqrt(double x);
    public static native double cbrt(double x);
    public static native double pow(double base, double exponent);
    public static native double hypot(double x, double y);
    public static native double exp(double x);
    public static native double expm1(double x);
    public static native double log(double x);
    public static native double log10(double x);
    public static native double log1p(double x);
    public static native double sin(double x);
    public static native double cos(double x);
    public static native double tan(double x);
    public static native double asin(double x);
    public static native double acos(double x);
    public static native double atan(double x);
    public static native double atan2(double y, double x);
    public static native double sinh(double x);
    public static native double cosh(double x);
    public static native double tanh(double x);
    public static native double floor(double x);
    public static native double ceil(double x);
    public static native double rint(double x);
    public static native double IEEEremainder(double x, double y);
    public static native double nextAfter(double x, double towards);

    public static double toRadians(double degrees) { return degrees * 0.017453292519943295; }
    public static double toDegrees(double radians) { return radians * 57.29577951308232; }

    public static long round(double x) {
        double below = floor(x);
        return (long) (x - below >= 0.5 ? below + 1 : below);
    }

    public static int round(float x) { return (int) (double) round((double) x); }

    public static int abs(int x) { return x < 0 ? -x : x; }
    public static long abs(long x) { return x < 0 ? -x : x; }
    public static float abs(float x) { return x <= 0 ? 0 - x : x; }
    public static double abs(double x) { return x <= 0 ? 0 - x : x; }
    public static int max(int a, int b) { return a > b ? a : b; }
    public static long max(long a, long b) { return a > b ? a : b; }
    public static float max(float a, float b) { return (float) max((double) a, (double) b); }
    public static int min(int a, int b) { return a < b ? a : b; }
    public static long min(long a, long b) { return a < b ? a : b; }
    public static float min(float a, float b) { return (float) min((double) a, (double) b); }

    // Where neither is greater, the sum yields NaN for a NaN, and the positive of two zeros.
    public static double max(double a, double b) { return a > b ? a : b > a ? b : a == b && a != 0 ? a : a + b; }
    public static double min(double a, double b) { return a < b ? a : b < a ? b : -max(-a, -b); }

    public static double signum(double x) { return x > 0 ? 1 : x < 0 ? -1 : x; }
    public static float signum(float x) { return x > 0 ? 1 : x < 0 ? -1 : x; }
    public static double copySign(double size, double sign) { return Double.doubleToLongBits(sign) < 0 ? -abs(size) : abs(size); }
    public static float copySign(float size, float sign) { return Float.floatToIntBits(sign) < 0 ? -abs(size) : abs(size); }
    public static double nextUp(double x) { return nextAfter(x, Double.POSITIVE_INFINITY); }
    public static double nextDown(double x) { return nextAfter(x, Double.NEGATIVE_INFINITY); }
    public static float nextUp(float x) { return nextAfter(x, Double.POSITIVE_INFINITY); }
    public static float nextDown(float x) { return nextAfter(x, Double.NEGATIVE_INFINITY); }

    public static float nextAfter(float x, double towards) {
        if (x == towards) return (float) towards;
        if (x != x || towards != towards) return Float.NaN;
        if (x == 0) return towards > 0 ? Float.MIN_VALUE : -Float.MIN_VALUE;
        return Float.intBitsToFloat(Float.floatToIntBits(x) + (x < towards == x > 0 ? 1 : -1));
    }

    public static double ulp(double x) {
        x = abs(x);
        return x < Double.MAX_VALUE ? nextUp(x) - x : x - nextDown(x);
    }

    public static float ulp(float x) {
        x = abs(x);
        return x < Float.MAX_VALUE ? nextUp(x) - x : x - nextDown(x);
    }

    public static int floorMod(int a, int b) {
        int rest = a % b;
        return rest != 0 && (rest ^ b) < 0 ? rest + b : rest;
    }

    public static long floorMod(long a, long b) {
        long rest = a % b;
        return rest != 0 && (rest ^ b) < 0 ? rest + b : rest;
    }

    public static int floorMod(long a, int b) { return (int) floorMod(a, (long) b); }
    public static int floorDiv(int a, int b) { return (a ^ b) < 0 && a % b != 0 ? a / b - 1 : a / b; }
    public static long floorDiv(long a, long b) { return (a ^ b) < 0 && a % b != 0 ? a / b - 1 : a / b; }
    public static long floorDiv(long a, int b) { return floorDiv(a, (long) b); }

    public static int toIntExact(long x) {
        if ((int) x != x) throw new ArithmeticException("integer overflow");
        return (int) x;
    }

    public static int addExact(int a, int b) { return toIntExact((long) a + b); }
    public static int subtractExact(int a, int b) { return toIntExact((long) a - b); }
    public static int multiplyExact(int a, int b) { return toIntExact((long) a * b); }
    public static int incrementExact(int x) { return addExact(x, 1); }
    public static int decrementExact(int x) { return addExact(x, -1); }
    public static int negateExact(int x) { return subtractExact(0, x); }

    public static int absExact(int x) {
        if (x == Integer.MIN_VALUE) throw new ArithmeticException("Overflow to represent absolute value of Integer.MIN_VALUE");
        return abs(x);
    }

    public static long absExact(long x) {
        if (x == Long.MIN_VALUE) throw new ArithmeticException("Overflow to represent absolute value of Long.MIN_VALUE");
        return abs(x);
    }

    private static long exact(long result, boolean fits) {
        if (!fits) throw new ArithmeticException("long overflow");
        return result;
    }

    public static long addExact(long a, long b) { return exact(a + b, a + b < a == b < 0); }
    public static long subtractExact(long a, long b) { return exact(a - b, a - b > a == b < 0); }
    public static long multiplyExact(long a, long b) { return exact(a * b, b == -1 ? a != Long.MIN_VALUE : b == 0 || a * b / b == a); }
    public static long multiplyExact(long a, int b) { return multiplyExact(a, (long) b); }
    public static long incrementExact(long x) { return addExact(x, 1L); }
    public static long decrementExact(long x) { return addExact(x, -1L); }
    public static long negateExact(long x) { return subtractExact(0L, x); }

    public static int clamp(long x, int min, int max) { return (int) clamp(x, (long) min, (long) max); }

    public static long clamp(long x, long min, long max) {
        if (min > max) throw new IllegalArgumentException(min + " > " + max);
        return min(max, max(x, min));
    }

    public static double clamp(double x, double min, double max) {
        if (min != min || max != max) throw new IllegalArgumentException((min != min ? "min" : "max") + " is NaN");
        if (Double.compare(min, max) > 0) throw new IllegalArgumentException(min + " > " + max);
        return min(max, max(x, min));
    }

    public static float clamp(float x, float min, float max) {
        if (min > max) throw new IllegalArgumentException(min + " > " + max);
        return (float) clamp((double) x, (double) min, (double) max);
    }

    public static int ceilDiv(int a, int b) { return (a ^ b) >= 0 && a % b != 0 ? a / b + 1 : a / b; }
    public static long ceilDiv(long a, long b) { return (a ^ b) >= 0 && a % b != 0 ? a / b + 1 : a / b; }
    public static int ceilMod(int a, int b) { return a - ceilDiv(a, b) * b; }
    public static long ceilMod(long a, long b) { return a - ceilDiv(a, b) * b; }
    public static int divideExact(int a, int b) { return toIntExact((long) a / b); }
    public static long divideExact(long a, long b) { return exact(a / b, a != Long.MIN_VALUE || b != -1); }
    public static long multiplyFull(int a, int b) { return (long) a * b; }
}
