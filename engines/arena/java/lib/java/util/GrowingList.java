package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** What ArrayList and Vector share: a list in an array with room to spare. */
abstract class GrowingList<E> extends AbstractList<E> implements RandomAccess, Cloneable, Serializable {
    Object[] elements;
    int size;

    GrowingList(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        elements = new Object[capacity];
    }

    GrowingList(Collection<? extends E> others) {
        Object[] given = others.toArray();
        size = given.length;
        elements = new Object[size];
        System.arraycopy(given, 0, elements, 0, size);
    }

    /** Returns the exception for an index at which there is no element. */
    abstract RuntimeException noElementAt(int index);

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public boolean contains(Object element) { return indexOf(element) >= 0; }
    public Object[] toArray() { return Arrays.copyOf(elements, size); }
    public void trimToSize() { elements = Arrays.copyOf(elements, size); }
    public Iterator<E> iterator() { return new Walker<E>(this); }

    public void ensureCapacity(int needed) {
        if (needed > elements.length) elements = Arrays.copyOf(elements, Math.max(needed, Math.max(10, size + (size >> 1))));
    }

    public E get(int index) {
        if (index < 0 || index >= size) throw noElementAt(index);
        return (E) elements[index];
    }

    public E set(int index, E element) {
        if (index < 0 || index >= size) throw noElementAt(index);
        Object old = elements[index];
        elements[index] = element;
        return (E) old;
    }

    public boolean add(E element) {
        int at = size;
        if (at == elements.length) ensureCapacity(at + 1);
        elements[at] = element;
        size = at + 1;
        modCount++;
        return true;
    }

    public void add(int index, E element) {
        openGap(index, 1);
        elements[index] = element;
    }

    public boolean addAll(Collection<? extends E> others) { return insertAll(size, others.toArray()); }
    public boolean addAll(int index, Collection<? extends E> others) { return insertAll(index, others.toArray()); }

    private boolean insertAll(int index, Object[] added) {
        openGap(index, added.length);
        System.arraycopy(added, 0, elements, index, added.length);
        return added.length > 0;
    }

    private void openGap(int index, int width) {
        checkPosition(index, size);
        ensureCapacity(size + width);
        System.arraycopy(elements, index, elements, index + width, size - index);
        size += width;
        modCount++;
    }

    public E remove(int index) {
        if (index < 0 || index >= size) throw noElementAt(index);
        Object old = elements[index];
        if (index < --size) System.arraycopy(elements, index + 1, elements, index, size - index);
        elements[size] = null;
        modCount++;
        return (E) old;
    }

    public boolean remove(Object element) {
        int index = indexOf(element);
        if (index >= 0) removeRange(index, index + 1);
        return index >= 0;
    }

    protected void removeRange(int from, int to) {
        System.arraycopy(elements, to, elements, from, size - to);
        for (int i = from; i < to; i++) elements[--size] = null;
        modCount++;
    }

    public int indexOf(Object element) {
        Object[] all = elements;
        for (int i = 0, end = size; i < end; i++) {
            if (element == null ? all[i] == null : element.equals(all[i])) return i;
        }
        return -1;
    }

    /** Asks filter about every element before any moves, so that it sees the list whole. */
    public boolean removeIf(Predicate<? super E> filter) {
        int expected = modCount, count = 0;
        Object[] kept = new Object[size];
        for (int i = 0; i < kept.length; i++) {
            Object element = elements[i];
            if (!filter.test((E) element)) kept[count++] = element;
            checkUnchanged(expected);
        }
        if (count == size) return false;
        elements = kept;
        size = count;
        modCount++;
        return true;
    }

    public void forEach(Consumer<? super E> action) {
        for (int i = 0, expected = modCount; i < size; i++) {
            action.accept((E) elements[i]);
            checkUnchanged(expected);
        }
    }

    public void sort(Comparator<? super E> order) {
        int expected = modCount;
        MergeSort.sort(elements, 0, size, order);
        checkUnchanged(expected);
        modCount++;
    }

    public Object clone() {
        try {
            GrowingList<?> copy = (GrowingList<?>) super.clone();
            copy.trimToSize();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    /** A cursor that reads the array itself, for the sake of loops. */
    private static final class Walker<E> extends Cursor<E> {
        private final GrowingList<E> owner;

        Walker(GrowingList<E> owner) {
            super(owner, 0);
            this.owner = owner;
        }

        public boolean hasNext() { return index != owner.size; }

        public E next() {
            GrowingList<E> walked = owner;
            int at = index;
            if (walked.modCount != expected || at >= walked.size) return super.next();
            index = at + 1;
            last = at;
            return (E) walked.elements[at];
        }
    }
}
