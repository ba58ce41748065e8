package java.util;

import java.util.function.Predicate;

/** What List.of makes: it holds no null, and refuses even a change that would change nothing. */
final class FixedList<E> extends AbstractList<E> implements RandomAccess {
    private final Object[] elements;

    private FixedList(Object[] elements) { this.elements = elements; }

    static <E> List<E> copy(Object[] given) {
        Object[] elements = new Object[given.length];
        for (int i = 0; i < given.length; i++) elements[i] = Objects.requireNonNull(given[i]);
        return new FixedList<E>(elements);
    }

    public int size() { return elements.length; }
    public Object[] toArray() { return elements.clone(); }
    public boolean contains(Object element) { return indexOf(element) >= 0; }
    public int indexOf(Object element) { return super.indexOf(Objects.requireNonNull(element)); }
    public int hashCode() { return Arrays.hashCode(elements); }

    public E get(int index) {
        int size = elements.length;
        if ((index < 0 || index >= size) && (size == 1 || size == 2)) {
            throw new IndexOutOfBoundsException("Index: " + index + " Size: " + size);
        }
        return (E) elements[index];
    }

    public boolean equals(Object other) {
        return other instanceof FixedList ? Arrays.equals(elements, ((FixedList<?>) other).elements) : super.equals(other);
    }

    public boolean addAll(Collection<? extends E> others) { throw new UnsupportedOperationException(); }
    public boolean remove(Object element) { throw new UnsupportedOperationException(); }
    public boolean removeIf(Predicate<? super E> filter) { throw new UnsupportedOperationException(); }
    public void clear() { throw new UnsupportedOperationException(); }
    public void sort(Comparator<? super E> order) { throw new UnsupportedOperationException(); }
}
