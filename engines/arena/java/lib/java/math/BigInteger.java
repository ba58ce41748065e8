package java.math;

import java.util.Random;

/** A whole number of any size. Its digits are an array of the caller's, and so count as the caller's memory. */
public class BigInteger extends Number implements Comparable<BigInteger>, BigNumber {
    public static final BigInteger ZERO = valueOf(0), ONE = valueOf(1), TWO = valueOf(2), TEN = valueOf(10);

    /** The sign, and then the size in words of 64 bits, the lowest first and the highest not 0. */
    private final long[] words;

    private BigInteger(long[] words) { this.words = words; }

    public BigInteger(String text) { this(text, 10); }

    public BigInteger(String text, int radix) {
        if (radix < 2 || radix > 36) throw new NumberFormatException("Radix out of range");
        if (text.lastIndexOf('-') > 0 || text.lastIndexOf('+') > 0) throw new NumberFormatException("Illegal embedded sign character");
        String digits = text.startsWith("-") || text.startsWith("+") ? text.substring(1) : text;
        if (digits.isEmpty()) throw new NumberFormatException("Zero length BigInteger");
        long[] parsed = parse(text, radix);
        // Java reads as many digits at a time as fit an int, and names the group that it cannot read.
        int group = Integer.toString(Integer.MAX_VALUE, radix).length() - 1;
        for (int end = (digits.length() - 1) % group + 1; parsed == null && end <= digits.length(); end += group) {
            Integer.parseInt(digits.substring(Math.max(end - group, 0), end), radix);
        }
        if (parsed == null) throw new NumberFormatException("Illegal digit");
        words = parsed;
    }

    public BigInteger(byte[] bytes) {
        this(fromBytes(bytes).subtract(bytes.length > 0 && bytes[0] < 0 ? ONE.shiftLeft(8 * bytes.length) : ZERO).words);
        if (bytes.length == 0) throw new NumberFormatException("Zero length BigInteger");
    }

    public BigInteger(int sign, byte[] size) { this(fromBytes(size).multiply(valueOf(Integer.signum(sign))).words); }
    public BigInteger(int bits, Random random) { this(randomBelow(bits, random).words); }
    public BigInteger(int bits, int certainty, Random random) { this(probablePrime(bits, random).words); }

    public static BigInteger valueOf(long x) { return new BigInteger(x == 0 ? new long[1] : new long[] {x < 0 ? -1 : 1, Math.abs(x)}); }

    private static BigInteger fromBytes(byte[] bytes) {
        long[] words = new long[1 + (bytes.length + 7) / 8];
        for (int i = 0; i < bytes.length; i++) words[1 + i / 8] |= (bytes[bytes.length - 1 - i] & 0xffL) << 8 * i;
        words[0] = 1;
        return new BigInteger(add(words, ZERO.words));
    }

    private static BigInteger randomBelow(int bits, Random random) {
        if (bits < 0) throw new IllegalArgumentException("numBits must be non-negative");
        byte[] bytes = new byte[(int) ((bits + 7L) / 8)];
        random.nextBytes(bytes);
        if (bits > 0) bytes[0] &= 0xff >> (-bits & 7);
        return fromBytes(bytes);
    }

    /** A seed gives another prime than in Java, whose test of primality draws from the same generator. */
    public static BigInteger probablePrime(int bits, Random random) {
        if (bits < 2) throw new ArithmeticException("bitLength < 2");
        while (true) {
            BigInteger drawn = ZERO;
            for (int i = 0; i < bits; i += 32) drawn = drawn.shiftLeft(32).or(valueOf(random.nextInt() & 0xffffffffL));
            drawn = drawn.mod(ONE.shiftLeft(bits)).setBit(bits - 1);
            if (bits > 2) drawn = drawn.setBit(0);
            if (isPrime(drawn.words)) return drawn;
        }
    }

    private static native long[] parse(String text, int radix); // null if it is no number
    private static native String spell(long[] x, int radix);
    private static native int compare(long[] a, long[] b);
    private static native long[] add(long[] a, long[] b);
    private static native long[] subtract(long[] a, long[] b);
    private static native long[] multiply(long[] a, long[] b);
    private static native long[] divide(long[] a, long[] b);
    private static native long[] remainder(long[] a, long[] b);
    private static native long[] gcd(long[] a, long[] b);
    private static native long[] and(long[] a, long[] b);
    private static native long[] or(long[] a, long[] b);
    private static native long[] xor(long[] a, long[] b);
    private static native long[] shift(long[] x, long left);
    private static native long[] pow(long[] x, int exponent);
    private static native long[] sqrt(long[] x);
    private static native long[] modPow(long[] x, long[] exponent, long[] modulus);
    private static native long[] modInverse(long[] x, long[] modulus); // null if there is none
    private static native boolean isPrime(long[] x);

    private long[] asDivisor() {
        if (signum() == 0) throw new ArithmeticException("BigInteger divide by zero");
        return words;
    }

    private long[] asModulus() {
        if (signum() <= 0) throw new ArithmeticException("BigInteger: modulus not positive");
        return words;
    }

    public BigInteger add(BigInteger other) { return new BigInteger(add(words, other.words)); }
    public BigInteger subtract(BigInteger other) { return new BigInteger(subtract(words, other.words)); }
    public BigInteger multiply(BigInteger other) { return new BigInteger(multiply(words, other.words)); }
    public BigInteger divide(BigInteger other) { return new BigInteger(divide(words, other.asDivisor())); }
    public BigInteger remainder(BigInteger other) { return new BigInteger(remainder(words, other.asDivisor())); }
    public BigInteger[] divideAndRemainder(BigInteger other) { return new BigInteger[] {divide(other), remainder(other)}; }
    public BigInteger gcd(BigInteger other) { return new BigInteger(gcd(words, other.words)); }
    public BigInteger negate() { return ZERO.subtract(this); }
    public BigInteger abs() { return signum() < 0 ? negate() : this; }
    public BigInteger min(BigInteger other) { return compareTo(other) < 0 ? this : other; }
    public BigInteger max(BigInteger other) { return compareTo(other) > 0 ? this : other; }
    public BigInteger[] sqrtAndRemainder() { return new BigInteger[] {sqrt(), subtract(sqrt().pow(2))}; }
    public int signum() { return (int) words[0]; }

    public BigInteger mod(BigInteger modulus) {
        BigInteger rest = new BigInteger(remainder(words, modulus.asModulus()));
        return rest.signum() < 0 ? rest.add(modulus) : rest;
    }

    public BigInteger pow(int exponent) {
        if (exponent < 0) throw new ArithmeticException("Negative exponent");
        return new BigInteger(pow(words, exponent));
    }

    public BigInteger sqrt() {
        if (signum() < 0) throw new ArithmeticException("Negative BigInteger");
        return new BigInteger(sqrt(words));
    }

    public BigInteger modPow(BigInteger exponent, BigInteger modulus) {
        BigInteger base = exponent.signum() < 0 ? modInverse(modulus) : mod(modulus);
        return new BigInteger(modPow(base.words, exponent.abs().words, modulus.words));
    }

    public BigInteger modInverse(BigInteger modulus) {
        long[] inverse = modulus.equals(ONE) ? ZERO.words : modInverse(mod(modulus).words, modulus.words);
        if (inverse == null) throw new ArithmeticException("BigInteger not invertible.");
        return new BigInteger(inverse);
    }

    public boolean isProbablePrime(int certainty) { return certainty <= 0 || isPrime(abs().words); }

    public BigInteger nextProbablePrime() {
        if (signum() < 0) throw new ArithmeticException("start < 0: " + this);
        BigInteger next = add(ONE);
        while (!isPrime(next.words)) next = next.add(ONE);
        return next;
    }

    public BigInteger and(BigInteger other) { return new BigInteger(and(words, other.words)); }
    public BigInteger or(BigInteger other) { return new BigInteger(or(words, other.words)); }
    public BigInteger xor(BigInteger other) { return new BigInteger(xor(words, other.words)); }
    public BigInteger andNot(BigInteger other) { return and(other.not()); }
    public BigInteger not() { return negate().subtract(ONE); }
    public BigInteger shiftLeft(int distance) { return new BigInteger(shift(words, distance)); }
    public BigInteger shiftRight(int distance) { return new BigInteger(shift(words, -(long) distance)); }
    public BigInteger setBit(int index) { return or(ONE.shiftLeft(bit(index))); }
    public BigInteger clearBit(int index) { return andNot(ONE.shiftLeft(bit(index))); }
    public BigInteger flipBit(int index) { return xor(ONE.shiftLeft(bit(index))); }
    public int getLowestSetBit() { return and(negate()).bitLength() - 1; }

    private static int bit(int index) {
        if (index < 0) throw new ArithmeticException("Negative bit address");
        return index;
    }

    public boolean testBit(int index) {
        if (signum() < 0) return !not().testBit(index);
        return 1 + bit(index) / 64 < words.length && (words[1 + index / 64] >>> index & 1) != 0;
    }

    public int bitLength() {
        if (signum() <= 0) return signum() == 0 ? 0 : not().bitLength();
        return 64 * (words.length - 1) - Long.numberOfLeadingZeros(words[words.length - 1]);
    }

    public int bitCount() {
        if (signum() < 0) return not().bitCount();
        int count = 0;
        for (int i = 1; i < words.length; i++) count += Long.bitCount(words[i]);
        return count;
    }

    public byte[] toByteArray() {
        long[] bits = signum() < 0 ? not().words : words;
        byte[] bytes = new byte[bitLength() / 8 + 1];
        for (int i = 0; i < bytes.length; i++) {
            long word = 1 + i / 8 < bits.length ? bits[1 + i / 8] : 0;
            bytes[bytes.length - 1 - i] = (byte) (word >>> 8 * i ^ signum() >> 1);
        }
        return bytes;
    }

    public long longValue() { return signum() == 0 ? 0 : words[0] * words[1]; }
    public int intValue() { return (int) longValue(); }
    public double doubleValue() { return bitLength() < 64 ? longValue() : Double.parseDouble(toString()); }
    public float floatValue() { return bitLength() < 64 ? (float) longValue() : Float.parseFloat(toString()); }
    public long longValueExact() { return within(64, "long"); }
    public int intValueExact() { return (int) within(32, "int"); }

    private long within(int bits, String type) {
        if (bitLength() >= bits) throw new ArithmeticException("BigInteger out of " + type + " range");
        return longValue();
    }

    public int compareTo(BigInteger other) { return compare(words, other.words); }
    public boolean equals(Object other) { return other instanceof BigInteger that && compare(words, that.words) == 0; }
    public String toString() { return spell(words, 10); }
    public String toString(int radix) { return spell(words, radix); }

    public int hashCode() {
        int hash = 0;
        for (int i = words.length - 1; i > 0; i--) hash = 31 * (31 * hash + (int) (words[i] >>> 32)) + (int) words[i];
        return hash * signum();
    }
}
