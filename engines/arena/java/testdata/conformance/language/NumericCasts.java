/** Casts saturate from floating point and cut bits between integers. */
public class NumericCasts {
    public static void main(String[] args) {
        for (double d : new double[] {Double.NaN, 1e30, -1e30, 3e9, -3e9, 300.9, -0.9, 65536.5, -129.5}) {
            float f = (float) d;
            System.out.println((long) d + " " + (int) d + " " + (short) d + " " + (byte) d + " " + (int) (char) d + " " + (long) f + " " + (byte) f);
        }
        for (long l : new long[] {-1, 128, 32768, 65535, 0x1234567890L, Long.MIN_VALUE}) {
            byte b = (byte) l;
            short s = (short) l;
            char c = (char) l;
            System.out.println((int) l + " " + s + " " + b + " " + (int) c + " " + (int) (char) b + " " + (short) c + " " + (int) (char) s + " " + (double) c);
        }
    }
}
