/** Radices and bit operations. */
public class IntegerBits {
    public static void main(String[] args) {
        for (int x : new int[] {0, 1, -1, 40, 0x12345678, Integer.MIN_VALUE}) {
            show(Integer.toBinaryString(x), Integer.toHexString(x), Integer.toOctalString(x), Integer.toString(x, 36), Integer.toString(x, 99), Integer.bitCount(x),
                Integer.highestOneBit(x), Integer.lowestOneBit(x), Integer.numberOfLeadingZeros(x), Integer.numberOfTrailingZeros(x), Integer.reverse(x),
                Integer.reverseBytes(x), Integer.rotateLeft(x, 5), Integer.rotateRight(x, 33), Integer.signum(x), Integer.toUnsignedString(x), Integer.divideUnsigned(x, 3));
            long y = x * 0x1_0000_0001L;
            show(Long.toHexString(y), Long.toString(y, 7), Long.bitCount(y), Long.highestOneBit(y), Long.numberOfLeadingZeros(y), Long.rotateLeft(y, 9), Long.hashCode(y));
        }
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
