package java.util;

import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Algorithms on arrays. Those on primitive elements are all one native that asks the array for its type. */
public final class Arrays {
    private Arrays() {}

    static native Object newArrayLike(Object array, int length);

    private static native void checkRange(Object array, int from, int to);

    /** Copies a range that may reach beyond the end of an array of any type. */
    private static Object slice(Object array, int length, int from, int to) {
        if (from > to) throw new IllegalArgumentException(from + " > " + to);
        Object copy = newArrayLike(array, to - from);
        System.arraycopy(array, from, copy, 0, Math.min(length, to) - from);
        return copy;
    }

    private static Object resized(Object array, int length, int newLength) {
        Object copy = newArrayLike(array, newLength);
        System.arraycopy(array, 0, copy, 0, length < newLength ? length : newLength);
        return copy;
    }

    public static <T> List<T> asList(T... array) { return new View<T>(Objects.requireNonNull(array)); }

    private static final class View<E> extends AbstractList<E> implements RandomAccess {
        private final E[] elements;

        View(E[] elements) { this.elements = elements; }

        public int size() { return elements.length; }
        public E get(int index) { return elements[index]; }
        public int hashCode() { return Arrays.hashCode(elements); }
        public void sort(Comparator<? super E> order) { MergeSort.sort(elements, 0, elements.length, order); }

        public E set(int index, E element) {
            E old = elements[index];
            elements[index] = element;
            return old;
        }
    }

    public static <T> T[] copyOf(T[] a, int length) { return (T[]) resized(a, a.length, length); }
    public static <T> T[] copyOfRange(T[] a, int from, int to) { return (T[]) slice(a, a.length, from, to); }
    public static void fill(Object[] a, Object value) { fill(a, 0, a.length, value); }
    public static void sort(Object[] a) { MergeSort.sort(a, 0, a.length, null); }
    public static void sort(Object[] a, int from, int to) { sort(a, from, to, null); }
    public static <T> void sort(T[] a, Comparator<? super T> order) { MergeSort.sort(a, 0, a.length, order); }
    public static int binarySearch(Object[] a, Object key) { return binarySearch(a, 0, a.length, key, null); }
    public static int binarySearch(Object[] a, int from, int to, Object key) { return binarySearch(a, from, to, key, null); }
    public static <T> int binarySearch(T[] a, T key, Comparator<? super T> order) { return binarySearch(a, 0, a.length, key, order); }

    public static void fill(Object[] a, int from, int to, Object value) {
        checkRange(a, from, to);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static <T> void sort(T[] a, int from, int to, Comparator<? super T> order) {
        checkRange(a, from, to);
        MergeSort.sort(a, from, to, order);
    }

    public static <T> int binarySearch(T[] a, int from, int to, T key, Comparator<? super T> order) {
        checkRange(a, from, to);
        return Collections.search(new View<T>(a), from, to, key, order);
    }

    public static <T> void setAll(T[] a, IntFunction<? extends T> maker) {
        for (int i = 0; i < a.length; i++) a[i] = maker.apply(i);
    }

    public static void setAll(int[] a, IntUnaryOperator maker) {
        for (int i = 0; i < a.length; i++) a[i] = maker.applyAsInt(i);
    }

    public static void setAll(long[] a, IntToLongFunction maker) {
        for (int i = 0; i < a.length; i++) a[i] = maker.applyAsLong(i);
    }

    public static void setAll(double[] a, IntToDoubleFunction maker) {
        for (int i = 0; i < a.length; i++) a[i] = maker.applyAsDouble(i);
    }

    public static boolean equals(Object[] a, Object[] b) { return same(a, b, false); }
    public static boolean deepEquals(Object[] a, Object[] b) { return same(a, b, true); }
    public static String toString(Object[] a) { return text(a, null); }
    public static String deepToString(Object[] a) { return text(a, new ArrayList<Object>()); }

    private static boolean isPrimitiveArray(Object x) { return x != null && !(x instanceof Object[]) && x.getClass().isArray(); }

    // For two primitive arrays, or one, of any type.
    private static native boolean equals(Object a, Object b);
    private static native int hashCode(Object a);
    private static native String toString(Object a);

    static boolean deeplyEqual(Object a, Object b) {
        if (a instanceof Object[] && b instanceof Object[]) return same((Object[]) a, (Object[]) b, true);
        return isPrimitiveArray(a) && isPrimitiveArray(b) ? equals(a, b) : Objects.equals(a, b);
    }

    private static boolean same(Object[] a, Object[] b, boolean deep) {
        if (a == b) return true;
        if (a == null || b == null || a.length != b.length) return false;
        for (int i = 0; i < a.length; i++) {
            if (!(deep ? deeplyEqual(a[i], b[i]) : Objects.equals(a[i], b[i]))) return false;
        }
        return true;
    }

    public static int hashCode(Object[] a) {
        if (a == null) return 0;
        int hash = 1;
        for (Object x : a) hash = 31 * hash + (x == null ? 0 : x.hashCode());
        return hash;
    }

    public static int deepHashCode(Object[] a) {
        if (a == null) return 0;
        int hash = 1;
        for (Object x : a) {
            hash = 31 * hash + (x instanceof Object[] inner ? deepHashCode(inner) : isPrimitiveArray(x) ? hashCode(x) : Objects.hashCode(x));
        }
        return hash;
    }

    /** Spells out inner arrays too if there is a list of the enclosing ones. */
    private static String text(Object[] a, List<Object> enclosing) {
        if (a == null) return "null";
        if (enclosing != null && enclosing.contains(a)) return "[...]";
        if (enclosing != null) enclosing.add(a);
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (Object x : a) {
            if (enclosing != null && x instanceof Object[]) text.add(text((Object[]) x, enclosing));
            else text.add(enclosing != null && isPrimitiveArray(x) ? toString(x) : String.valueOf(x));
        }
        if (enclosing != null) enclosing.remove(a);
        return text.toString();
    }

    public static int[] copyOf(int[] a, int length) { return (int[]) resized(a, a.length, length); }
    public static int[] copyOfRange(int[] a, int from, int to) { return (int[]) slice(a, a.length, from, to); }
    public static void fill(int[] a, int value) { fill(a, 0, a.length, value); }
    public static native void fill(int[] a, int from, int to, int value);
    public static native boolean equals(int[] a, int[] b);
    public static native int compare(int[] a, int[] b);
    public static native int mismatch(int[] a, int[] b);
    public static native int hashCode(int[] a);
    public static native String toString(int[] a);
    public static void sort(int[] a) { sort(a, 0, a.length); }
    public static native void sort(int[] a, int from, int to);
    public static int binarySearch(int[] a, int key) { return binarySearch(a, 0, a.length, key); }
    public static native int binarySearch(int[] a, int from, int to, int key);

    public static long[] copyOf(long[] a, int length) { return (long[]) resized(a, a.length, length); }
    public static long[] copyOfRange(long[] a, int from, int to) { return (long[]) slice(a, a.length, from, to); }
    public static void fill(long[] a, long value) { fill(a, 0, a.length, value); }
    public static native void fill(long[] a, int from, int to, long value);
    public static native boolean equals(long[] a, long[] b);
    public static native int compare(long[] a, long[] b);
    public static native int mismatch(long[] a, long[] b);
    public static native int hashCode(long[] a);
    public static native String toString(long[] a);
    public static void sort(long[] a) { sort(a, 0, a.length); }
    public static native void sort(long[] a, int from, int to);
    public static int binarySearch(long[] a, long key) { return binarySearch(a, 0, a.length, key); }
    public static native int binarySearch(long[] a, int from, int to, long key);

    public static double[] copyOf(double[] a, int length) { return (double[]) resized(a, a.length, length); }
    public static double[] copyOfRange(double[] a, int from, int to) { return (double[]) slice(a, a.length, from, to); }
    public static void fill(double[] a, double value) { fill(a, 0, a.length, value); }
    public static native void fill(double[] a, int from, int to, double value);
    public static native boolean equals(double[] a, double[] b);
    public static native int compare(double[] a, double[] b);
    public static native int mismatch(double[] a, double[] b);
    public static native int hashCode(double[] a);
    public static native String toString(double[] a);
    public static void sort(double[] a) { sort(a, 0, a.length); }
    public static native void sort(double[] a, int from, int to);
    public static int binarySearch(double[] a, double key) { return binarySearch(a, 0, a.length, key); }
    public static native int binarySearch(double[] a, int from, int to, double key);

    public static float[] copyOf(float[] a, int length) { return (float[]) resized(a, a.length, length); }
    public static float[] copyOfRange(float[] a, int from, int to) { return (float[]) slice(a, a.length, from, to); }
    public static void fill(float[] a, float value) { fill(a, 0, a.length, value); }
    public static native void fill(float[] a, int from, int to, float value);
    public static native boolean equals(float[] a, float[] b);
    public static native int compare(float[] a, float[] b);
    public static native int mismatch(float[] a, float[] b);
    public static native int hashCode(float[] a);
    public static native String toString(float[] a);
    public static void sort(float[] a) { sort(a, 0, a.length); }
    public static native void sort(float[] a, int from, int to);
    public static int binarySearch(float[] a, float key) { return binarySearch(a, 0, a.length, key); }
    public static native int binarySearch(float[] a, int from, int to, float key);

    public static char[] copyOf(char[] a, int length) { return (char[]) resized(a, a.length, length); }
    public static char[] copyOfRange(char[] a, int from, int to) { return (char[]) slice(a, a.length, from, to); }
    public static void fill(char[] a, char value) { fill(a, 0, a.length, value); }
    public static native void fill(char[] a, int from, int to, char value);
    public static native boolean equals(char[] a, char[] b);
    public static native int compare(char[] a, char[] b);
    public static native int mismatch(char[] a, char[] b);
    public static native int hashCode(char[] a);
    public static native String toString(char[] a);
    public static void sort(char[] a) { sort(a, 0, a.length); }
    public static native void sort(char[] a, int from, int to);
    public static int binarySearch(char[] a, char key) { return binarySearch(a, 0, a.length, key); }
    public static native int binarySearch(char[] a, int from, int to, char key);

    public static short[] copyOf(short[] a, int length) { return (short[]) resized(a, a.length, length); }
    public static short[] copyOfRange(short[] a, int from, int to) { return (short[]) slice(a, a.length, from, to); }
    public static void fill(short[] a, short value) { fill(a, 0, a.length, value); }
    public static native void fill(short[] a, int from, int to, short value);
    public static native boolean equals(short[] a, short[] b);
    public static native int compare(short[] a, short[] b);
    public static native int mismatch(short[] a, short[] b);
    public static native int hashCode(short[] a);
    public static native String toString(short[] a);
    public static void sort(short[] a) { sort(a, 0, a.length); }
    public static native void sort(short[] a, int from, int to);
    public static int binarySearch(short[] a, short key) { return binarySearch(a, 0, a.length, key); }
    public static native int binarySearch(short[] a, int from, int to, short key);

    public static byte[] copyOf(byte[] a, int length) { return (byte[]) resized(a, a.length, length); }
    public static byte[] copyOfRange(byte[] a, int from, int to) { return (byte[]) slice(a, a.length, from, to); }
    public static void fill(byte[] a, byte value) { fill(a, 0, a.length, value); }
    public static native void fill(byte[] a, int from, int to, byte value);
    public static native boolean equals(byte[] a, byte[] b);
    public static native int compare(byte[] a, byte[] b);
    public static native int mismatch(byte[] a, byte[] b);
    public static native int hashCode(byte[] a);
    public static native String toString(byte[] a);
    public static void sort(byte[] a) { sort(a, 0, a.length); }
    public static native void sort(byte[] a, int from, int to);
    public static int binarySearch(byte[] a, byte key) { return binarySearch(a, 0, a.length, key); }
    public static native int binarySearch(byte[] a, int from, int to, byte key);

    public static boolean[] copyOf(boolean[] a, int length) { return (boolean[]) resized(a, a.length, length); }
    public static boolean[] copyOfRange(boolean[] a, int from, int to) { return (boolean[]) slice(a, a.length, from, to); }
    public static void fill(boolean[] a, boolean value) { fill(a, 0, a.length, value); }
    public static native void fill(boolean[] a, int from, int to, boolean value);
    public static native boolean equals(boolean[] a, boolean[] b);
    public static native int compare(boolean[] a, boolean[] b);
    public static native int mismatch(boolean[] a, boolean[] b);
    public static native int hashCode(boolean[] a);
    public static native String toString(boolean[] a);

    public static IntStream stream(int[] a) { return IntStream.of(a); }

    public static IntStream stream(int[] a, int from, int to) {
        checkStreamed(a.length, from, to);
        return IntStream.over(a, from, to);
    }

    public static LongStream stream(long[] a) { return LongStream.of(a); }

    public static LongStream stream(long[] a, int from, int to) {
        checkStreamed(a.length, from, to);
        return LongStream.over(a, from, to);
    }

    public static DoubleStream stream(double[] a) { return DoubleStream.of(a); }

    public static DoubleStream stream(double[] a, int from, int to) {
        checkStreamed(a.length, from, to);
        return DoubleStream.over(a, from, to);
    }

    public static <T> Stream<T> stream(T[] a) { return Stream.over(a, 0, a.length); }

    public static <T> Stream<T> stream(T[] a, int from, int to) {
        checkStreamed(a.length, from, to);
        return Stream.over(a, from, to);
    }

    private static void checkStreamed(int length, int from, int to) {
        if (from > to) throw new ArrayIndexOutOfBoundsException("origin(" + from + ") > fence(" + to + ")");
        if (from < 0 || to > length) throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
    }
}
