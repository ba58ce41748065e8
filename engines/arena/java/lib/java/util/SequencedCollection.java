package java.util;

/** Elements in an order, with a first and a last. */
public interface SequencedCollection<E> extends Collection<E> {
    @Recent SequencedCollection<E> reversed();

    @Recent default void addFirst(E element) { throw new UnsupportedOperationException(); }
    @Recent default void addLast(E element) { throw new UnsupportedOperationException(); }
    @Recent default E getFirst() { return iterator().next(); }
    @Recent default E getLast() { return reversed().iterator().next(); }
    @Recent default E removeFirst() { return takeNext(iterator()); }
    @Recent default E removeLast() { return takeNext(reversed().iterator()); }

    private static <E> E takeNext(Iterator<E> each) {
        E element = each.next();
        each.remove();
        return element;
    }
}
