package java.util;

import java.util.function.Supplier;

/** The keys, values or entries of a map that has an order. */
class SequencedView<E> extends AbstractCollection<E> implements SequencedCollection<E> {
    final Collection<E> elements;
    private final Supplier<SequencedCollection<E>> backwards;

    SequencedView(Collection<E> elements, Supplier<SequencedCollection<E>> backwards) {
        this.elements = elements;
        this.backwards = backwards;
    }

    public int size() { return elements.size(); }
    public Iterator<E> iterator() { return elements.iterator(); }
    public boolean contains(Object element) { return elements.contains(element); }
    public boolean remove(Object element) { return elements.remove(element); }
    public SequencedCollection<E> reversed() { return backwards.get(); }

    static class OfSet<E> extends SequencedView<E> implements SequencedSet<E> {
        OfSet(Set<E> elements, Supplier<SequencedCollection<E>> backwards) { super(elements, backwards); }

        public SequencedSet<E> reversed() { return (SequencedSet<E>) super.reversed(); }
        public boolean equals(Object other) { return elements.equals(other); }
        public int hashCode() { return elements.hashCode(); }
    }
}
