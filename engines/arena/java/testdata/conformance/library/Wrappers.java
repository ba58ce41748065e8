/** Equality, order, hashes and conversions of boxed values. */
public class Wrappers {
    public static void main(String[] args) {
        Object[] boxes = {1, 1L, (short) 1, (byte) 1, 1.0, 1f, '1', true, -1L, -0.0, Double.NaN, 1e10f};
        for (Object a : boxes) {
            for (Object b : boxes) System.out.print(a.equals(b) ? "=" : ".");
            show(a, a.hashCode(), a.getClass().getName());
            if (a instanceof Number n) show(n.byteValue(), n.shortValue(), n.intValue(), n.longValue(), n.floatValue(), n.doubleValue());
        }
        show(Double.compare(0.0, -0.0), Double.compare(Double.NaN, 1 / 0.0), Float.compare(1, 2), Character.compare('a', 'd'), Boolean.compare(true, false));
        show(Integer.valueOf(3).compareTo(9), Short.compare((short) 1, (short) 9), Long.max(1, 2), Integer.sum(1, 2), Double.isFinite(1 / 0.0), Double.isInfinite(-1 / 0.0));
        show(Double.doubleToLongBits(0.0 / 0), Float.floatToIntBits(-1.5f), Double.longBitsToDouble(1L << 62), Float.intBitsToFloat(0xc0000000));
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
