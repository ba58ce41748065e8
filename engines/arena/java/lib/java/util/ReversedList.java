package java.util;

/** A view of a list from its end. */
final class ReversedList<E> extends AbstractList<E> {
    private final List<E> list;

    ReversedList(List<E> list) { this.list = list; }

    private int mirrored(int index) { return list.size() - 1 - Objects.checkIndex(index, list.size()); }

    public int size() { return list.size(); }
    public E get(int index) { return list.get(mirrored(index)); }
    public E set(int index, E element) { return list.set(mirrored(index), element); }
    public E remove(int index) { return list.remove(mirrored(index)); }
    public void clear() { list.clear(); }
    public List<E> reversed() { return list; }
    public ListIterator<E> listIterator(int index) { return backwards(list, index); }

    public void add(int index, E element) {
        checkPosition(index, size());
        list.add(size() - index, element);
    }

    /** Walks a list from its end, beginning so many places before that. */
    static <E> ListIterator<E> backwards(List<E> list, int index) {
        checkPosition(index, list.size());
        ListIterator<E> each = list.listIterator(list.size() - index);
        return new ListIterator<E>() {
            public boolean hasNext() { return each.hasPrevious(); }
            public boolean hasPrevious() { return each.hasNext(); }
            public E next() { return each.previous(); }
            public E previous() { return each.next(); }
            public int nextIndex() { return list.size() - each.nextIndex(); }
            public int previousIndex() { return nextIndex() - 1; }
            public void remove() { each.remove(); }
            public void set(E element) { each.set(element); }

            public void add(E element) {
                each.add(element);
                each.previous();
            }
        };
    }
}
