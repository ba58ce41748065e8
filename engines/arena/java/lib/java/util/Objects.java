package java.util;

import java.util.function.Supplier;

/** Operations that cope with null. */
public final class Objects {
    private Objects() {}

    public static boolean equals(Object a, Object b) { return a == b || a != null && a.equals(b); }
    public static boolean deepEquals(Object a, Object b) { return Arrays.deeplyEqual(a, b); }
    public static int hashCode(Object x) { return x == null ? 0 : x.hashCode(); }
    public static int hash(Object... values) { return Arrays.hashCode(values); }
    public static String toString(Object x) { return String.valueOf(x); }
    public static String toString(Object x, String otherwise) { return x == null ? otherwise : x.toString(); }
    public static <T> int compare(T a, T b, Comparator<? super T> order) { return a == b ? 0 : order.compare(a, b); }
    public static boolean isNull(Object x) { return x == null; }
    public static boolean nonNull(Object x) { return x != null; }
    public static <T> T requireNonNullElse(T x, T otherwise) { return x != null ? x : requireNonNull(otherwise, "defaultObj"); }

    public static <T> T requireNonNullElseGet(T x, Supplier<? extends T> otherwise) {
        return x != null ? x : Objects.<T>requireNonNull(otherwise.get(), "supplier.get()");
    }

    public static <T> T requireNonNull(T x) {
        if (x == null) throw new NullPointerException();
        return x;
    }

    public static <T> T requireNonNull(T x, String message) {
        if (x == null) throw new NullPointerException(message);
        return x;
    }

    public static <T> T requireNonNull(T x, Supplier<String> message) {
        if (x == null) throw new NullPointerException(message.get());
        return x;
    }

    public static int checkIndex(int index, int length) {
        if (index < 0 || index >= length) throw outOfBounds(index, length);
        return index;
    }

    static RuntimeException outOfBounds(int index, int length) {
        return new IndexOutOfBoundsException("Index " + index + " out of bounds for length " + length);
    }

    public static int checkFromToIndex(int from, int to, int length) {
        if (from >= 0 && from <= to && to <= length) return from;
        throw new IndexOutOfBoundsException("Range [" + from + ", " + to + ") out of bounds for length " + length);
    }
}
