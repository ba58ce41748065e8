import java.math.*;
import java.util.*;
import java.util.concurrent.Callable;

/** BigInteger on random numbers of all signs and sizes, and its refusals. */
public class BigIntegers {
    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

    static void attempt(Callable<?> call) {
        try {
            System.out.println(call.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        Random r = new Random(5);
        for (int i = 0; i < 40; i++) {
            BigInteger a = new BigInteger(r.nextInt(200), r), b = new BigInteger(1 + r.nextInt(130), r).add(BigInteger.ONE), m = b;
            if (i % 2 == 1) a = a.negate();
            if (i % 4 > 1) b = b.negate();
            int n = r.nextInt(140);
            show(a, b, a.add(b), a.subtract(b), a.multiply(b), a.divideAndRemainder(b), a.mod(m), a.gcd(b), a.compareTo(b), a.max(b).hashCode());
            show(a.and(b), a.or(b), a.xor(b), a.andNot(b), a.shiftLeft(n - 70), a.shiftRight(n), a.testBit(n), a.flipBit(n), a.bitLength(), a.bitCount(), a.getLowestSetBit());
            show(a.intValue(), a.longValue(), a.doubleValue(), a.floatValue(), a.toString(2 + n % 35), a.toByteArray(), new BigInteger(a.toByteArray()).equals(a));
            show(a.abs().sqrt(), a.modPow(a.abs(), m), b.pow(n % 4), m.isProbablePrime(30), m.shiftRight(60).nextProbablePrime());
        }
        show(BigInteger.valueOf(Long.MIN_VALUE), BigInteger.ZERO.pow(0), new BigInteger("-ff", 16), new BigInteger("+007"), new BigInteger(1, new byte[] {-1}));
        show(BigInteger.valueOf(17).modInverse(BigInteger.valueOf(3120)), BigInteger.TWO.modPow(BigInteger.valueOf(-1), BigInteger.valueOf(7)));
        show(BigInteger.probablePrime(128, r).bitLength(), BigInteger.valueOf(561).isProbablePrime(30), BigInteger.valueOf(341).isProbablePrime(30));
        System.out.printf("%d %,30d %x %+d %s%n", BigInteger.TEN.pow(20), BigInteger.TEN.pow(20).negate(), BigInteger.TEN.pow(20), BigInteger.ONE, BigInteger.TWO);
        for (String text : new String[] {"", "-", "12a", "1-2", "1_000", "1234567890123x5", " 1"}) attempt(() -> new BigInteger(text));
        attempt(() -> BigInteger.ONE.divide(BigInteger.ZERO));
        attempt(() -> BigInteger.ONE.mod(BigInteger.ZERO));
        attempt(() -> BigInteger.TWO.modInverse(BigInteger.TEN));
        attempt(() -> BigInteger.TWO.pow(-1));
        attempt(() -> BigInteger.TWO.pow(31).intValueExact());
        attempt(() -> String.format("%f", BigInteger.ONE));
    }
}
