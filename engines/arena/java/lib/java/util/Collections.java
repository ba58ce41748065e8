package java.util;

/** Algorithms on collections, and views of them. */
public final class Collections {
    private Collections() {}

    /** Sets the elements of list in one pass, which is quick for every kind of list. */
    static <T> void overwrite(List<T> list, Object[] elements) {
        ListIterator<T> each = list.listIterator();
        for (Object element : elements) {
            each.next();
            each.set((T) element);
        }
    }

    public static <T extends Comparable<? super T>> void sort(List<T> list) { list.sort(null); }
    public static <T> void sort(List<T> list, Comparator<? super T> order) { list.sort(order); }
    public static <T> Comparator<T> reverseOrder() { return reverseOrder(null); }
    public static <T> Comparator<T> reverseOrder(Comparator<T> order) { return (Comparator<T>) MergeSort.orNatural(order).reversed(); }

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) { return search(list, 0, list.size(), key, null); }
    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) { return search(list, 0, list.size(), key, order); }

    static int search(List<?> list, int low, int end, Object key, Comparator<?> given) {
        Comparator<Object> order = MergeSort.orNatural(given);
        for (int high = end - 1; low <= high; ) {
            int middle = low + high >>> 1, sign = order.compare(list.get(middle), key);
            if (sign == 0) return middle;
            if (sign < 0) low = middle + 1;
            else high = middle - 1;
        }
        return -low - 1;
    }

    public static void swap(List<?> list, int i, int j) {
        List<Object> elements = (List<Object>) list;
        elements.set(i, elements.set(j, elements.get(i)));
    }

    public static void reverse(List<?> list) {
        Object[] old = list.toArray(), reversed = new Object[old.length];
        for (int i = 0; i < old.length; i++) reversed[i] = old[old.length - 1 - i];
        if (old.length > 1) overwrite(list, reversed);
    }

    public static void rotate(List<?> list, int distance) {
        Object[] old = list.toArray(), rotated = new Object[old.length];
        for (int i = 0; i < old.length; i++) rotated[Math.floorMod((long) i + distance, old.length)] = old[i];
        overwrite(list, rotated);
    }

    public static void shuffle(List<?> list) { shuffle(list, new Random()); }

    public static void shuffle(List<?> list, Random random) {
        Object[] elements = list.toArray();
        for (int i = elements.length - 1; i > 0; i--) {
            int j = random.nextInt(i + 1);
            Object kept = elements[i];
            elements[i] = elements[j];
            elements[j] = kept;
        }
        if (elements.length > 1) overwrite(list, elements);
    }

    public static <T> void fill(List<? super T> list, T element) { overwrite(list, nCopies(list.size(), element).toArray()); }

    public static <T> void copy(List<? super T> target, List<? extends T> source) {
        if (source.size() > target.size()) throw new IndexOutOfBoundsException("Source does not fit in dest");
        overwrite(target, source.toArray());
    }

    public static <T> boolean replaceAll(List<T> list, T old, T replacement) {
        boolean found = false;
        for (ListIterator<T> each = list.listIterator(); AbstractCollection.passed(each, old); found = true) each.set(replacement);
        return found;
    }

    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> elements) { return Collections.<T>extreme(elements, null, false); }
    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> elements) { return Collections.<T>extreme(elements, null, true); }
    public static <T> T min(Collection<? extends T> elements, Comparator<? super T> order) { return Collections.<T>extreme(elements, order, false); }
    public static <T> T max(Collection<? extends T> elements, Comparator<? super T> order) { return Collections.<T>extreme(elements, order, true); }

    private static <T> T extreme(Collection<? extends T> elements, Comparator<?> given, boolean greatest) {
        Comparator<Object> order = MergeSort.orNatural(given);
        Iterator<? extends T> each = elements.iterator();
        T best = each.next();
        while (each.hasNext()) {
            T element = each.next();
            int sign = order.compare(element, best);
            if (greatest ? sign > 0 : sign < 0) best = element;
        }
        return best;
    }

    public static int frequency(Collection<?> elements, Object wanted) {
        int count = 0;
        for (Iterator<?> each = elements.iterator(); AbstractCollection.passed(each, wanted); ) count++;
        return count;
    }

    public static boolean disjoint(Collection<?> a, Collection<?> b) {
        Collection<?> searched = a instanceof Set ? a : b, walked = a instanceof Set ? b : a;
        for (Object element : walked) {
            if (searched.contains(element)) return false;
        }
        return true;
    }

    public static int indexOfSubList(List<?> list, List<?> part) {
        for (int i = 0; i + part.size() <= list.size(); i++) {
            if (list.subList(i, i + part.size()).equals(part)) return i;
        }
        return -1;
    }

    public static int lastIndexOfSubList(List<?> list, List<?> part) {
        for (int i = list.size() - part.size(); i >= 0; i--) {
            if (list.subList(i, i + part.size()).equals(part)) return i;
        }
        return -1;
    }

    public static <T> boolean addAll(Collection<? super T> target, T... elements) {
        boolean changed = false;
        for (T element : elements) changed |= target.add(element);
        return changed;
    }

    public static <T> List<T> nCopies(int count, T element) {
        if (count < 0) throw new IllegalArgumentException("List length = " + count);
        return new AbstractList<T>() {
            public int size() { return count; }

            public T get(int index) {
                if (index < 0 || index >= count) throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + count);
                return element;
            }
        };
    }

    public static <T> List<T> emptyList() { return nCopies(0, null); }
    public static <T> Set<T> emptySet() { return new ReadOnlySet<T>(new HashSet<T>(), false); }
    public static <K, V> Map<K, V> emptyMap() { return new ReadOnlyMap<K, V>(new HashMap<K, V>(), false); }
    public static <T> Iterator<T> emptyIterator() { return Collections.<T>emptyList().iterator(); }
    public static <T> List<T> singletonList(T element) { return nCopies(1, element); }
    public static <T> Set<T> singleton(T element) { return new ReadOnlySet<T>(new HashSet<T>(nCopies(1, element)), false); }

    public static <K, V> Map<K, V> singletonMap(K key, V value) {
        Map<K, V> map = new HashMap<K, V>(2);
        map.put(key, value);
        return new ReadOnlyMap<K, V>(map, false);
    }

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> elements) { return new ReadOnlyCollection<T>(elements); }
    public static <T> List<T> unmodifiableList(List<? extends T> list) { return new ReadOnlyList<T>(list); }
    public static <T> Set<T> unmodifiableSet(Set<? extends T> set) { return new ReadOnlySet<T>(set, false); }
    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) { return new ReadOnlyMap<K, V>(map, false); }

    // With only one thread, every collection is synchronised as it is.
    public static <T> Collection<T> synchronizedCollection(Collection<T> elements) { return elements; }
    public static <T> List<T> synchronizedList(List<T> list) { return list; }
    public static <T> Set<T> synchronizedSet(Set<T> set) { return set; }
    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) { return map; }

    public static <T> SequencedCollection<T> unmodifiableSequencedCollection(SequencedCollection<? extends T> elements) {
        return new SequencedView<T>(new ReadOnlyCollection<T>(elements), () -> unmodifiableSequencedCollection(elements.reversed()));
    }

    public static <T> SequencedSet<T> unmodifiableSequencedSet(SequencedSet<? extends T> set) {
        return new SequencedView.OfSet<T>(new ReadOnlySet<T>(set, false), () -> Collections.<T>unmodifiableSequencedSet(set.reversed()));
    }
}
