package java.util;

import java.util.function.Predicate;

/** A view of a list that refuses every change. */
final class ReadOnlyList<E> extends AbstractList<E> {
    private final List<? extends E> inner;

    ReadOnlyList(List<? extends E> inner) { this.inner = Objects.requireNonNull(inner); }

    public int size() { return inner.size(); }
    public E get(int index) { return inner.get(index); }
    public Iterator<E> iterator() { return new ReadOnlyCollection<E>(inner).iterator(); }

    public boolean addAll(Collection<? extends E> others) { throw new UnsupportedOperationException(); }
    public boolean remove(Object element) { throw new UnsupportedOperationException(); }
    public boolean removeIf(Predicate<? super E> filter) { throw new UnsupportedOperationException(); }
    public void clear() { throw new UnsupportedOperationException(); }
    public void sort(Comparator<? super E> order) { throw new UnsupportedOperationException(); }
}
