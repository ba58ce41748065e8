package java.util;

import java.util.function.UnaryOperator;

/** Elements in a sequence. */
public interface List<E> extends SequencedCollection<E> {
    E get(int index);
    E set(int index, E element);
    void add(int index, E element);
    boolean addAll(int index, Collection<? extends E> others);
    E remove(int index);
    int indexOf(Object element);
    int lastIndexOf(Object element);
    ListIterator<E> listIterator();
    ListIterator<E> listIterator(int index);
    List<E> subList(int from, int to);

    default void replaceAll(UnaryOperator<E> operator) {
        for (ListIterator<E> each = listIterator(); each.hasNext(); ) each.set(operator.apply(each.next()));
    }

    default void sort(Comparator<? super E> order) {
        Object[] elements = toArray();
        MergeSort.sort(elements, 0, elements.length, order);
        Collections.overwrite(this, elements);
    }

    static <E> List<E> of(E... elements) { return FixedList.copy(elements); }
    static <E> List<E> copyOf(Collection<? extends E> elements) { return FixedList.copy(elements.toArray()); }

    @Recent default List<E> reversed() { return new ReversedList<E>(this); }
    @Recent default void addFirst(E element) { add(0, element); }
    @Recent default void addLast(E element) { add(element); }
    @Recent default E getFirst() { return get(end(false)); }
    @Recent default E getLast() { return get(end(true)); }
    @Recent default E removeFirst() { return remove(end(false)); }
    @Recent default E removeLast() { return remove(end(true)); }

    private int end(boolean last) {
        if (isEmpty()) throw new NoSuchElementException();
        return last ? size() - 1 : 0;
    }
}
