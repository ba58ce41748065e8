package java.math;

import java.io.Serializable;
import java.util.Objects;

/** To how many digits, and how, a result is rounded. A precision of 0 means exactly. */
public final class MathContext implements Serializable {
    public static final MathContext UNLIMITED = new MathContext(0), DECIMAL32 = new MathContext(7, RoundingMode.HALF_EVEN);
    public static final MathContext DECIMAL64 = new MathContext(16, RoundingMode.HALF_EVEN);
    public static final MathContext DECIMAL128 = new MathContext(34, RoundingMode.HALF_EVEN);

    final int precision;
    final RoundingMode mode;

    public MathContext(int precision) { this(precision, RoundingMode.HALF_UP); }

    public MathContext(int precision, RoundingMode mode) {
        if (precision < 0) throw new IllegalArgumentException("Digits < 0");
        this.precision = precision;
        this.mode = Objects.requireNonNull(mode, "null RoundingMode");
    }

    public int getPrecision() { return precision; }
    public RoundingMode getRoundingMode() { return mode; }
    public boolean equals(Object other) { return other instanceof MathContext that && precision == that.precision && mode == that.mode; }
    public int hashCode() { return precision + 59 * mode.ordinal(); }
    public String toString() { return "precision=" + precision + " roundingMode=" + mode; }
}
