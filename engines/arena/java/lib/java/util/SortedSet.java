package java.util;

/** A set in ascending order. */
public interface SortedSet<E> extends SequencedSet<E> {
    Comparator<? super E> comparator();
    E first();
    E last();
    SortedSet<E> subSet(E from, E to);
    SortedSet<E> headSet(E to);
    SortedSet<E> tailSet(E from);

    @Recent default E getFirst() { return first(); }
    @Recent default E getLast() { return last(); }

    /** Only a set that is also navigable can be seen from its end. */
    @Recent default SortedSet<E> reversed() { throw new UnsupportedOperationException(); }
}
