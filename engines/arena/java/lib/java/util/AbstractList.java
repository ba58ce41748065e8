package java.util;

/** A list made of get and size. Its iterators fail once modCount has changed behind their backs. */
public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    protected int modCount;

    protected AbstractList() {}

    public abstract E get(int index);

    public E set(int index, E element) { throw new UnsupportedOperationException(); }
    public void add(int index, E element) { throw new UnsupportedOperationException(); }
    public E remove(int index) { throw new UnsupportedOperationException(); }
    public void clear() { removeRange(0, size()); }
    public Iterator<E> iterator() { return listIterator(0); }
    public ListIterator<E> listIterator() { return listIterator(0); }

    public boolean add(E element) {
        add(size(), element);
        return true;
    }

    public boolean addAll(int index, Collection<? extends E> others) {
        checkPosition(index, size());
        Object[] added = others.toArray();
        for (Object element : added) add(index++, (E) element);
        return added.length > 0;
    }

    protected void removeRange(int from, int to) {
        for (ListIterator<E> each = listIterator(from); from < to; from++) {
            each.next();
            each.remove();
        }
    }

    public int indexOf(Object element) {
        ListIterator<E> each = listIterator(0);
        return passed(each, element) ? each.previousIndex() : -1;
    }

    public int lastIndexOf(Object element) {
        for (ListIterator<E> each = listIterator(size()); each.hasPrevious(); ) {
            if (Objects.equals(element, each.previous())) return each.nextIndex();
        }
        return -1;
    }

    public ListIterator<E> listIterator(int index) {
        checkPosition(index, size());
        return new Cursor<E>(this, index);
    }

    public List<E> subList(int from, int to) {
        if (from < 0) throw new IndexOutOfBoundsException("fromIndex = " + from);
        if (to > size()) throw new IndexOutOfBoundsException("toIndex = " + to);
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        return new SubList<E>(this, from, to - from);
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof List) || ((List<?>) other).size() != size()) return false;
        Iterator<?> theirs = ((List<?>) other).iterator();
        for (Object element : this) {
            if (!Objects.equals(element, theirs.next())) return false;
        }
        return true;
    }

    public int hashCode() {
        int hash = 1;
        for (Object element : this) hash = 31 * hash + (element == null ? 0 : element.hashCode());
        return hash;
    }

    /** Checks a place between elements. */
    static void checkPosition(int index, int size) {
        if (index < 0 || index > size) throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }

    void checkUnchanged(int expectedModCount) {
        if (modCount != expectedModCount) throw new ConcurrentModificationException();
    }

    /** Walks by index. */
    static class Cursor<E> implements ListIterator<E> {
        final AbstractList<E> list;
        int index, last = -1, expected;

        Cursor(AbstractList<E> list, int index) {
            this.list = list;
            this.index = index;
            expected = list.modCount;
        }

        public boolean hasNext() { return index != list.size(); }
        public boolean hasPrevious() { return index != 0; }
        public int nextIndex() { return index; }
        public int previousIndex() { return index - 1; }

        public E next() {
            list.checkUnchanged(expected);
            if (index >= list.size()) throw new NoSuchElementException();
            return list.get(last = index++);
        }

        public E previous() {
            list.checkUnchanged(expected);
            if (index == 0) throw new NoSuchElementException();
            return list.get(last = --index);
        }

        public void set(E element) {
            if (last < 0) throw new IllegalStateException();
            list.checkUnchanged(expected);
            list.set(last, element);
        }

        public void remove() {
            if (last < 0) throw new IllegalStateException();
            list.checkUnchanged(expected);
            list.remove(last);
            moveTo(last);
        }

        public void add(E element) {
            list.checkUnchanged(expected);
            list.add(index, element);
            moveTo(index + 1);
        }

        private void moveTo(int place) {
            index = place;
            last = -1;
            expected = list.modCount;
        }
    }
}
