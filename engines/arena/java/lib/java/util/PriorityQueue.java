package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** A binary heap. Its layout is Java's, which shows in toString and among equal elements. */
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    Object[] elements;
    int size;
    private int modCount;
    private final Comparator<? super E> given;
    private final Comparator<Object> order;

    public PriorityQueue() { this(11, null); }
    public PriorityQueue(int capacity) { this(capacity, null); }
    public PriorityQueue(Comparator<? super E> order) { this(11, order); }

    public PriorityQueue(int capacity, Comparator<? super E> order) {
        if (capacity < 1) throw new IllegalArgumentException();
        elements = new Object[capacity];
        given = order;
        this.order = MergeSort.orNatural(order);
    }

    public PriorityQueue(Collection<? extends E> others) {
        this(others.size() + 1, (Comparator<? super E>) orderOf(others));
        refill(others);
    }

    private static Comparator<?> orderOf(Collection<?> others) {
        if (others instanceof SortedSet) return ((SortedSet<?>) others).comparator();
        if (others instanceof PriorityQueue) return ((PriorityQueue<?>) others).comparator();
        return null;
    }

    private void refill(Collection<?> others) {
        for (Object element : others) elements[size++] = Objects.requireNonNull(element);
        for (int i = size / 2 - 1; i >= 0; i--) sink(i, elements[i]);
    }

    public Comparator<? super E> comparator() { return given; }
    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public E peek() { return (E) elements[0]; }
    public boolean add(E element) { return offer(element); }

    public boolean offer(E element) {
        if (element == null) throw new NullPointerException();
        if (size == 0 && given == null) element = (E) (Comparable<?>) element; // fails as early as Java does
        modCount++;
        if (size == elements.length) elements = Arrays.copyOf(elements, 2 * size);
        rise(size, element);
        size++;
        return true;
    }

    public E poll() {
        Object least = elements[0];
        if (least != null) removeAt(0);
        return (E) least;
    }

    public void clear() {
        modCount++;
        while (size > 0) elements[--size] = null;
    }

    public boolean removeIf(Predicate<? super E> filter) {
        ArrayList<E> kept = new ArrayList<E>(this);
        if (!kept.removeIf(filter)) return false;
        clear();
        refill(kept);
        return true;
    }

    /** Fills the gap with the last element, and returns that if it has moved to before index. */
    private Object removeAt(int index) {
        modCount++;
        Object moved = elements[--size];
        elements[size] = null;
        if (index == size || sink(index, moved) > index) return null;
        return rise(index, moved) < index ? moved : null;
    }

    private int rise(int index, Object element) {
        Object[] heap = elements;
        while (index > 0) {
            int parent = index - 1 >> 1;
            if (order.compare(element, heap[parent]) >= 0) break;
            heap[index] = heap[parent];
            index = parent;
        }
        heap[index] = element;
        return index;
    }

    private int sink(int index, Object element) {
        Object[] heap = elements;
        for (int end = size, child; (child = 2 * index + 1) < end; index = child) {
            if (child + 1 < end && order.compare(heap[child], heap[child + 1]) > 0) child++;
            if (order.compare(element, heap[child]) <= 0) break;
            heap[index] = heap[child];
        }
        heap[index] = element;
        return index;
    }

    public Iterator<E> iterator() { return new Walker(); }

    private final class Walker implements Iterator<E> {
        private int index, expected = modCount;
        private Object returned;
        private boolean fromHeap;
        private LinkedList<Object> overtaken; // moved into the part already walked, and so still owed

        public boolean hasNext() { return index < size || overtaken != null && !overtaken.isEmpty(); }

        public E next() {
            if (expected != modCount) throw new ConcurrentModificationException();
            if (!hasNext()) throw new NoSuchElementException();
            fromHeap = index < size;
            returned = fromHeap ? elements[index++] : overtaken.poll();
            return (E) returned;
        }

        public void remove() {
            if (expected != modCount) throw new ConcurrentModificationException();
            if (returned == null) throw new IllegalStateException();
            int place = fromHeap ? index - 1 : 0;
            while (elements[place] != returned) place++;
            Object moved = removeAt(place);
            if (fromHeap && moved == null) {
                index--;
            } else if (fromHeap) {
                if (overtaken == null) overtaken = new LinkedList<Object>();
                overtaken.add(moved);
            }
            returned = null;
            expected = modCount;
        }
    }
}
