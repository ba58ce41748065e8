package java.math;

/** Marks BigInteger and BigDecimal, so that Formatter can ask for both at once, and without loading them. */
interface BigNumber {
}
