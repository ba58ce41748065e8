package java.util;

import java.util.function.Predicate;

/** A view of a collection that refuses every change. */
class ReadOnlyCollection<E> extends AbstractCollection<E> {
    final Collection<? extends E> inner;

    ReadOnlyCollection(Collection<? extends E> inner) { this.inner = Objects.requireNonNull(inner); }

    public int size() { return inner.size(); }
    public boolean contains(Object element) { return inner.contains(element); }
    public boolean addAll(Collection<? extends E> others) { throw new UnsupportedOperationException(); }
    public boolean remove(Object element) { throw new UnsupportedOperationException(); }
    public boolean removeIf(Predicate<? super E> filter) { throw new UnsupportedOperationException(); }

    /** Returns what the view shows for an element of the collection. */
    E shown(E element) { return element; }

    public Iterator<E> iterator() {
        Iterator<? extends E> each = inner.iterator();
        return new Iterator<E>() {
            public boolean hasNext() { return each.hasNext(); }
            public E next() { return shown(each.next()); }
            public void remove() { throw new UnsupportedOperationException(); }
        };
    }
}
