import java.util.*;

/** A quicksort of ints, and the library's sort of a list with a comparator. */
public class Sort {
    private static void quicksort(int[] a, int low, int high) {
        int pivot = a[(low + high) >>> 1], i = low, j = high;
        while (i <= j) {
            while (a[i] < pivot) i++;
            while (a[j] > pivot) j--;
            if (i <= j) {
                int kept = a[i];
                a[i++] = a[j];
                a[j--] = kept;
            }
        }
        if (low < j) quicksort(a, low, j);
        if (i < high) quicksort(a, i, high);
    }

    int round(int n) {
        int[] numbers = new int[1500];
        List<Integer> list = new ArrayList<>();
        for (int i = 0; i < numbers.length; i++) {
            n = n * 1103515245 + 12345;
            numbers[i] = n >>> 12;
            if (i % 5 == 0) list.add(numbers[i]);
        }
        quicksort(numbers, 0, numbers.length - 1);
        list.sort((a, b) -> b - a);
        return numbers[700] + list.get(100);
    }
}
