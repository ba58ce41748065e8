package java.util;

/**
 * A stable sort of objects. Short ranges are sorted with the very comparisons
 * that Java makes, so that even a comparator that never says "equal" gives
 * the order that a pupil knows from Greenfoot.
 */
final class MergeSort {
    private static final int SHORT = 32;

    private MergeSort() {}

    /** Returns order, or the natural one for null. */
    static Comparator<Object> orNatural(Comparator<?> order) {
        if (order != null) return (Comparator<Object>) order;
        return (a, b) -> ((Comparable<Object>) a).compareTo(b);
    }

    static void sort(Object[] a, int from, int to, Comparator<?> order) {
        if (to - from > 1) sort(a, from, to, orNatural(order), to - from < SHORT ? null : new Object[(to - from) / 2]);
    }

    private static void sort(Object[] a, int from, int to, Comparator<Object> order, Object[] spare) {
        if (to - from < SHORT) {
            insertRest(a, from, straightenRun(a, from, to, order), to, order);
            return;
        }
        int count = (to - from) / 2, right = from + count;
        sort(a, from, right, order, spare);
        sort(a, right, to, order, spare);
        if (order.compare(a[right], a[right - 1]) >= 0) return;
        System.arraycopy(a, from, spare, 0, count);
        int left = 0;
        while (left < count && right < to) {
            a[from++] = order.compare(a[right], spare[left]) < 0 ? a[right++] : spare[left++];
        }
        System.arraycopy(spare, left, a, from, count - left);
    }

    /** Returns the end of the rising or falling run at from, and makes it rise. */
    private static int straightenRun(Object[] a, int from, int to, Comparator<Object> order) {
        boolean falls = order.compare(a[from + 1], a[from]) < 0;
        int end = from + 2;
        while (end < to && order.compare(a[end], a[end - 1]) < 0 == falls) end++;
        for (int i = from, j = end - 1; falls && i < j; i++, j--) {
            Object kept = a[i];
            a[i] = a[j];
            a[j] = kept;
        }
        return end;
    }

    private static void insertRest(Object[] a, int from, int next, int to, Comparator<Object> order) {
        for (; next < to; next++) {
            Object element = a[next];
            int low = from, high = next;
            while (low < high) {
                int middle = low + high >>> 1;
                if (order.compare(element, a[middle]) < 0) high = middle;
                else low = middle + 1;
            }
            System.arraycopy(a, low, a, low + 1, next - low);
            a[low] = element;
        }
    }
}
