package java.util;

/** Elements in an order, without repeats. */
public interface SequencedSet<E> extends SequencedCollection<E>, Set<E> {
    @Recent SequencedSet<E> reversed();
}
