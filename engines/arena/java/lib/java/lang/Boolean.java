package java.lang;

import java.io.Serializable;

/** A boolean as an object. */
public final class Boolean implements Serializable, Comparable<Boolean> {
    public static final Boolean TRUE = new Boolean(true), FALSE = new Boolean(false);

    private final boolean value;

    public Boolean(boolean value) { this.value = value; }
    public Boolean(String text) { value = parseBoolean(text); }

    public static Boolean valueOf(boolean value) { return value ? TRUE : FALSE; }
    public static Boolean valueOf(String text) { return valueOf(parseBoolean(text)); }
    public static boolean parseBoolean(String text) { return "true".equalsIgnoreCase(text); }

    public boolean booleanValue() { return value; }
    public boolean equals(Object other) { return other instanceof Boolean && ((Boolean) other).value == value; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Boolean other) { return compare(value, other.value); }
    public String toString() { return String.valueOf(value); }

    public static String toString(boolean x) { return String.valueOf(x); }
    public static int hashCode(boolean x) { return x ? 1231 : 1237; }
    public static int compare(boolean a, boolean b) { return a == b ? 0 : a ? 1 : -1; }
    public static boolean logicalAnd(boolean a, boolean b) { return a && b; }
    public static boolean logicalOr(boolean a, boolean b) { return a || b; }
    public static boolean logicalXor(boolean a, boolean b) { return a != b; }
}
