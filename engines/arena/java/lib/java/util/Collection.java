package java.util;

import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A group of elements. */
public interface Collection<E> extends Iterable<E> {
    int size();
    boolean isEmpty();
    boolean contains(Object element);
    boolean containsAll(Collection<?> others);
    Iterator<E> iterator();
    Object[] toArray();
    <T> T[] toArray(T[] array);
    boolean add(E element);
    boolean addAll(Collection<? extends E> others);
    boolean remove(Object element);
    boolean removeAll(Collection<?> others);
    boolean retainAll(Collection<?> others);
    void clear();

    default <T> T[] toArray(IntFunction<T[]> maker) { return toArray(maker.apply(0)); }

    default boolean removeIf(Predicate<? super E> filter) {
        boolean changed = false;
        for (Iterator<E> each = iterator(); each.hasNext(); ) {
            if (filter.test(each.next())) {
                each.remove();
                changed = true;
            }
        }
        return changed;
    }

    @Recent default Stream<E> stream() { return Stream.over(this); }
    @Recent default Stream<E> parallelStream() { return Stream.<E>over(this).parallel(); }
}
