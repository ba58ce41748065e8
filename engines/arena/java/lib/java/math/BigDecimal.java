package java.math;

import java.util.Objects;

/** A decimal number of any size and precision: a whole number, divided by ten to the power of its scale. */
public class BigDecimal extends Number implements Comparable<BigDecimal>, BigNumber {
    public static final BigDecimal ZERO = valueOf(0), ONE = valueOf(1), TWO = valueOf(2), TEN = valueOf(10);
    public static final int ROUND_UP = 0, ROUND_DOWN = 1, ROUND_CEILING = 2, ROUND_FLOOR = 3;
    public static final int ROUND_HALF_UP = 4, ROUND_HALF_DOWN = 5, ROUND_HALF_EVEN = 6, ROUND_UNNECESSARY = 7;

    private final BigInteger unscaled;
    private final int scale;

    public BigDecimal(BigInteger unscaled, int scale) {
        this.unscaled = Objects.requireNonNull(unscaled);
        this.scale = scale;
    }

    private BigDecimal(BigDecimal same) { this(same.unscaled, same.scale); }

    public BigDecimal(BigInteger x) { this(x, 0); }
    public BigDecimal(int x) { this((long) x); }
    public BigDecimal(long x) { this(BigInteger.valueOf(x), 0); }
    public BigDecimal(double x) { this(exactly(x)); }
    public BigDecimal(String text) { this(parse(text)); }
    public BigDecimal(char[] text) { this(parse(new String(text))); }
    public BigDecimal(BigInteger x, MathContext context) { this(new BigDecimal(x).round(context)); }
    public BigDecimal(long x, MathContext context) { this(valueOf(x).round(context)); }
    public BigDecimal(double x, MathContext context) { this(exactly(x).round(context)); }
    public BigDecimal(String text, MathContext context) { this(parse(text).round(context)); }

    public static BigDecimal valueOf(long x) { return new BigDecimal(x); }
    public static BigDecimal valueOf(long unscaled, int scale) { return new BigDecimal(BigInteger.valueOf(unscaled), scale); }
    public static BigDecimal valueOf(double x) { return parse(Double.toString(x)); }

    private static BigDecimal exactly(double x) {
        if (!Double.isFinite(x)) throw new NumberFormatException("Infinite or NaN");
        if (x == 0) return ZERO;
        long bits = Double.doubleToLongBits(Math.abs(x));
        int exponent = (int) (bits >> 52);
        long mantissa = exponent == 0 ? bits << 1 : bits & (1L << 52) - 1 | 1L << 52;
        int zeros = Long.numberOfTrailingZeros(mantissa), twos = exponent - 1075 + zeros;
        BigInteger odd = BigInteger.valueOf((x < 0 ? -mantissa : mantissa) >> zeros);
        return twos >= 0 ? new BigDecimal(odd.shiftLeft(twos)) : new BigDecimal(odd.multiply(BigInteger.valueOf(5).pow(-twos)), -twos);
    }

    private static BigDecimal parse(String text) {
        if (text.isEmpty()) throw new NumberFormatException();
        int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0, point = -1, end = start;
        for (char c; end < text.length() && ((c = text.charAt(end)) | 0x20) != 'e'; end++) {
            if (c == '.' && point >= 0) throw new NumberFormatException("Character array contains more than one decimal point.");
            if (c == '.') {
                point = end;
            } else if (c < '0' || c > '9') {
                throw new NumberFormatException(
                        "Character " + c + " is neither a decimal digit number, decimal point, nor \"e\" notation exponential mark.");
            }
        }
        if (end - start == (point < 0 ? 0 : 1)) throw new NumberFormatException("No digits found.");
        long exponent = end < text.length() ? Integer.parseInt(text.substring(end + 1)) : 0;
        return of(new BigInteger(text.substring(0, end).replace(".", "")), (point < 0 ? 0 : end - point - 1) - exponent);
    }

    private static BigDecimal of(BigInteger unscaled, long scale) {
        if (scale != (int) scale) throw new ArithmeticException(scale > 0 ? "Underflow" : "Overflow");
        return new BigDecimal(unscaled, (int) scale);
    }

    private static BigInteger shifted(BigInteger x, long digits) {
        return digits <= 0 || x.signum() == 0 ? x : x.multiply(BigInteger.TEN.pow((int) Math.min(digits, Integer.MAX_VALUE)));
    }

    /** Returns the unscaled value at a scale that is at least this number's. */
    private BigInteger at(int larger) { return shifted(unscaled, (long) larger - scale); }

    private static BigInteger divide(BigInteger a, BigInteger b, RoundingMode mode) {
        BigInteger quotient = a.divide(b), rest = a.subtract(quotient.multiply(b));
        if (rest.signum() == 0) return quotient;
        int sign = a.signum() * b.signum(), half = rest.abs().shiftLeft(1).compareTo(b.abs());
        boolean away = switch (mode) {
            case UP -> true;
            case DOWN -> false;
            case CEILING -> sign > 0;
            case FLOOR -> sign < 0;
            case HALF_UP -> half >= 0;
            case HALF_DOWN -> half > 0;
            case HALF_EVEN -> half > 0 || half == 0 && quotient.testBit(0);
            case UNNECESSARY -> throw new ArithmeticException("Rounding necessary");
        };
        return away ? quotient.add(BigInteger.valueOf(sign)) : quotient;
    }

    private static RoundingMode mode(int number) {
        if (number < 0 || number > ROUND_UNNECESSARY) throw new IllegalArgumentException("Invalid rounding mode");
        return RoundingMode.values()[number];
    }

    public int scale() { return scale; }
    public int signum() { return unscaled.signum(); }
    public int precision() { return unscaled.abs().toString().length(); }
    public BigInteger unscaledValue() { return unscaled; }
    public BigDecimal ulp() { return valueOf(1, scale); }

    public BigDecimal add(BigDecimal other) {
        int larger = Math.max(scale, other.scale);
        return new BigDecimal(at(larger).add(other.at(larger)), larger);
    }

    public BigDecimal subtract(BigDecimal other) { return add(other.negate()); }
    public BigDecimal multiply(BigDecimal other) { return of(unscaled.multiply(other.unscaled), (long) scale + other.scale); }
    public BigDecimal negate() { return new BigDecimal(unscaled.negate(), scale); }
    public BigDecimal abs() { return signum() < 0 ? negate() : this; }
    public BigDecimal plus() { return this; }
    public BigDecimal min(BigDecimal other) { return compareTo(other) <= 0 ? this : other; }
    public BigDecimal max(BigDecimal other) { return compareTo(other) >= 0 ? this : other; }

    public BigDecimal add(BigDecimal other, MathContext context) { return add(other).round(context); }
    public BigDecimal subtract(BigDecimal other, MathContext context) { return subtract(other).round(context); }
    public BigDecimal multiply(BigDecimal other, MathContext context) { return multiply(other).round(context); }
    public BigDecimal negate(MathContext context) { return negate().round(context); }
    public BigDecimal abs(MathContext context) { return abs().round(context); }
    public BigDecimal plus(MathContext context) { return round(context); }

    public BigDecimal pow(int exponent) {
        if (exponent < 0 || exponent > 999_999_999) throw new ArithmeticException("Invalid operation");
        return of(unscaled.pow(exponent), (long) scale * exponent);
    }

    /** Squares and multiplies with some digits to spare, as the standard X3.274 lays down. */
    public BigDecimal pow(int exponent, MathContext context) {
        if (context.precision == 0 || exponent == 0) return pow(exponent);
        int size = Math.abs(exponent);
        MathContext wider = new MathContext(context.precision + ("" + size).length() + 1, context.mode);
        BigDecimal result = ONE;
        for (int bit = Integer.highestOneBit(size); bit > 0; bit >>= 1) {
            result = result.multiply(result, wider);
            if ((size & bit) != 0) result = result.multiply(this, wider);
        }
        return (exponent < 0 ? ONE.divide(result, wider) : result).round(context);
    }

    public BigDecimal divide(BigDecimal other, RoundingMode mode) { return divide(other, scale, mode); }
    public BigDecimal divide(BigDecimal other, int mode) { return divide(other, scale, mode(mode)); }
    public BigDecimal divide(BigDecimal other, int newScale, int mode) { return divide(other, newScale, mode(mode)); }

    public BigDecimal divide(BigDecimal other, int newScale, RoundingMode mode) {
        if (other.signum() == 0) throw new ArithmeticException("/ by zero");
        long digits = (long) newScale + other.scale - scale;
        return new BigDecimal(divide(shifted(unscaled, digits), shifted(other.unscaled, -digits), mode), newScale);
    }

    private void checkDivisor(BigDecimal other) {
        if (other.signum() == 0) throw new ArithmeticException(signum() == 0 ? "Division undefined" : "Division by zero");
    }

    /** A quotient that ends has at most as many more digits as the divisor has bits. */
    public BigDecimal divide(BigDecimal other) {
        checkDivisor(other);
        int preferred = scale - other.scale;
        BigDecimal quotient = divide(other, preferred + other.unscaled.bitLength(), RoundingMode.DOWN);
        if (quotient.multiply(other).compareTo(this) == 0) return quotient.stripped(preferred);
        throw new ArithmeticException("Non-terminating decimal expansion; no exact representable decimal result.");
    }

    public BigDecimal divide(BigDecimal other, MathContext context) {
        if (context.precision == 0) return divide(other);
        checkDivisor(other);
        int preferred = scale - other.scale;
        BigDecimal quotient = divide(other, preferred + context.precision + other.precision() - precision() + 1, RoundingMode.DOWN);
        return quotient.rounded(quotient.multiply(other).compareTo(this) == 0, preferred, context);
    }

    /** Rounds a result that has digits to spare and was cut off after them. One more digit stands for all that was cut. */
    private BigDecimal rounded(boolean isExact, int preferredScale, MathContext context) {
        if (!isExact) return add(valueOf(signum(), scale + 1)).round(context);
        BigDecimal result = round(context);
        return result.compareTo(this) == 0 ? result.stripped(preferredScale) : result;
    }

    public BigDecimal divideToIntegralValue(BigDecimal other) {
        checkDivisor(other);
        int preferred = scale - other.scale;
        BigDecimal quotient = divide(other, 0, RoundingMode.DOWN);
        return preferred > 0 ? quotient.setScale(preferred) : quotient.stripped(preferred);
    }

    public BigDecimal remainder(BigDecimal other) { return subtract(divideToIntegralValue(other).multiply(other)); }
    public BigDecimal[] divideAndRemainder(BigDecimal other) { return new BigDecimal[] {divideToIntegralValue(other), remainder(other)}; }

    public BigDecimal sqrt(MathContext context) {
        if (signum() < 0) throw new ArithmeticException("Attempted square root of negative BigDecimal");
        int rootScale = Math.floorDiv(scale, 2) + context.precision + 2;
        BigDecimal root = new BigDecimal(at(2 * rootScale).sqrt(), rootScale);
        boolean isExact = root.multiply(root).compareTo(this) == 0;
        if (!isExact && context.precision == 0) throw new ArithmeticException("Computed square root not exact.");
        return root.rounded(isExact, scale / 2, context).stripped(scale / 2);
    }

    public BigDecimal setScale(int newScale) { return setScale(newScale, RoundingMode.UNNECESSARY); }
    public BigDecimal setScale(int newScale, int mode) { return setScale(newScale, mode(mode)); }

    public BigDecimal setScale(int newScale, RoundingMode mode) {
        return newScale >= scale ? new BigDecimal(at(newScale), newScale) : divide(ONE, newScale, mode);
    }

    /** Rounding up can add a digit, as from 99.9 to 100, which a second rounding takes off. */
    public BigDecimal round(MathContext context) {
        int excess = context.precision == 0 ? 0 : precision() - context.precision;
        return excess > 0 ? setScale(scale - excess, context.mode).round(context) : this;
    }

    public BigDecimal stripTrailingZeros() { return signum() == 0 ? ZERO : stripped(Integer.MIN_VALUE); }

    /** Takes zeros off the end, but not below a scale. */
    private BigDecimal stripped(int leastScale) {
        if (signum() == 0) return valueOf(0, leastScale);
        String digits = unscaled.toString();
        int zeros = 0;
        while (scale - zeros > leastScale && digits.charAt(digits.length() - 1 - zeros) == '0') zeros++;
        return zeros == 0 ? this : setScale(scale - zeros);
    }

    public BigDecimal scaleByPowerOfTen(int digits) { return of(unscaled, (long) scale - digits); }
    public BigDecimal movePointLeft(int digits) { return movePointRight(-digits); }

    public BigDecimal movePointRight(int digits) {
        BigDecimal moved = scaleByPowerOfTen(digits);
        return moved.scale < 0 ? moved.setScale(0) : moved;
    }

    public BigInteger toBigInteger() { return setScale(0, RoundingMode.DOWN).unscaled; }
    public BigInteger toBigIntegerExact() { return setScale(0).unscaled; }
    public int intValue() { return toBigInteger().intValue(); }
    public long longValue() { return toBigInteger().longValue(); }
    public float floatValue() { return Float.parseFloat(toString()); }
    public double doubleValue() { return Double.parseDouble(toString()); }
    public int intValueExact() { return (int) within(32); }
    public long longValueExact() { return within(64); }

    private long within(int bits) {
        BigInteger whole = toBigIntegerExact();
        if (whole.bitLength() >= bits) throw new ArithmeticException("Overflow");
        return whole.longValue();
    }

    public int compareTo(BigDecimal other) {
        int larger = Math.max(scale, other.scale);
        return signum() != other.signum() ? Integer.compare(signum(), other.signum()) : at(larger).compareTo(other.at(larger));
    }

    public boolean equals(Object other) { return other instanceof BigDecimal that && scale == that.scale && unscaled.equals(that.unscaled); }
    public int hashCode() { return 31 * unscaled.hashCode() + scale; }

    public String toPlainString() {
        if (scale <= 0) return at(0).toString();
        String digits = unscaled.abs().toString();
        digits = "0".repeat(Math.max(scale + 1 - digits.length(), 0)) + digits;
        int point = digits.length() - scale;
        return (signum() < 0 ? "-" : "") + digits.substring(0, point) + "." + digits.substring(point);
    }

    public String toString() { return spell(1); }
    public String toEngineeringString() { return spell(3); }

    /** Writes a very small number, or one with a negative scale, with an exponent that is a multiple of step. */
    private String spell(int step) {
        long exponent = precision() - 1L - scale;
        if (scale >= 0 && exponent >= -6) return toPlainString();
        exponent -= Math.floorMod(exponent, step);
        return of(unscaled, scale + exponent).toPlainString() + (exponent == 0 ? "" : exponent > 0 ? "E+" + exponent : "E" + exponent);
    }
}
