package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** A queue with two ends in a ring. The slot at tail is always empty, and so are all unused ones. */
public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
    Object[] elements;
    int head, tail;

    public ArrayDeque() { this(16); }
    public ArrayDeque(int capacity) { elements = new Object[Math.max(capacity, 0) + 1]; }

    public ArrayDeque(Collection<? extends E> others) {
        this(others.size());
        for (E element : others) addLast(element);
    }

    /** Widens the full ring at the place where head and tail have met. */
    private void grow() {
        Object[] old = elements;
        int room = old.length < 64 ? old.length + 2 : old.length >> 1;
        elements = new Object[old.length + room];
        System.arraycopy(old, 0, elements, 0, tail);
        System.arraycopy(old, head, elements, head + room, old.length - head);
        head += room;
    }

    private int after(int slot) { return slot + 1 == elements.length ? 0 : slot + 1; }
    private int before(int slot) { return slot == 0 ? elements.length - 1 : slot - 1; }

    public int size() { return tail >= head ? tail - head : tail - head + elements.length; }
    public boolean isEmpty() { return head == tail; }
    public ArrayDeque<E> clone() { return new ArrayDeque<E>(this); }

    public void addFirst(E element) {
        if (element == null) throw new NullPointerException();
        head = before(head);
        elements[head] = element;
        if (head == tail) grow();
    }

    public void addLast(E element) {
        if (element == null) throw new NullPointerException();
        Object[] ring = elements;
        int slot = tail;
        ring[slot] = element;
        if (++slot == ring.length) slot = 0;
        tail = slot;
        if (slot == head) grow();
    }

    public E pollFirst() {
        Object[] ring = elements;
        int slot = head;
        Object element = ring[slot];
        if (element != null) {
            ring[slot] = null;
            head = ++slot == ring.length ? 0 : slot;
        }
        return (E) element;
    }

    public E pollLast() {
        if (head == tail) return null;
        tail = before(tail);
        Object element = elements[tail];
        elements[tail] = null;
        return (E) element;
    }

    public void clear() {
        while (pollFirst() != null) {}
        head = tail = 0;
    }

    public boolean add(E element) { addLast(element); return true; }
    public boolean offer(E element) { addLast(element); return true; }
    public boolean offerFirst(E element) { addFirst(element); return true; }
    public boolean offerLast(E element) { addLast(element); return true; }
    public void push(E element) { addFirst(element); }

    public E peekFirst() { return (E) elements[head]; }
    public E peekLast() { return (E) elements[before(tail)]; }
    public E peek() { return (E) elements[head]; }
    public E getFirst() { return AbstractQueue.present(peekFirst()); }
    public E getLast() { return AbstractQueue.present(peekLast()); }
    public E element() { return getFirst(); }

    public E poll() { return pollFirst(); }
    public E removeFirst() { return AbstractQueue.present(pollFirst()); }
    public E removeLast() { return AbstractQueue.present(pollLast()); }
    public E remove() { return removeFirst(); }
    public E pop() { return removeFirst(); }
    public boolean removeFirstOccurrence(Object element) { return remove(element); }
    public boolean removeLastOccurrence(Object element) { return removeNext(descendingIterator(), element); }

    public boolean removeIf(Predicate<? super E> filter) {
        ArrayList<E> kept = new ArrayList<E>(this);
        if (!kept.removeIf(filter)) return false;
        clear();
        for (E element : kept) addLast(element);
        return true;
    }

    /** Closes the gap from the nearer end, and tells whether that was the tail. */
    private boolean delete(int slot) {
        int ahead = slot >= head ? slot - head : slot - head + elements.length;
        if (ahead < size() - 1 - ahead) {
            for (; slot != head; slot = before(slot)) elements[slot] = elements[before(slot)];
            pollFirst();
            return false;
        }
        for (; after(slot) != tail; slot = after(slot)) elements[slot] = elements[after(slot)];
        pollLast();
        return true;
    }

    public Iterator<E> iterator() { return new Walker(true); }
    public Iterator<E> descendingIterator() { return new Walker(false); }

    /** As in Java, it notices a change only when it meets an empty slot. */
    private final class Walker implements Iterator<E> {
        private final boolean forwards;
        private int slot, returned = -1, remaining = size();

        Walker(boolean forwards) {
            this.forwards = forwards;
            slot = forwards ? head : before(tail);
        }

        public boolean hasNext() { return remaining > 0; }

        public E next() {
            if (remaining == 0) throw new NoSuchElementException();
            Object element = elements[slot];
            if (element == null) throw new ConcurrentModificationException();
            returned = slot;
            slot = forwards ? after(slot) : before(slot);
            remaining--;
            return (E) element;
        }

        public void remove() {
            if (returned < 0) throw new IllegalStateException();
            if (elements[returned] == null) throw new ConcurrentModificationException();
            if (delete(returned) == forwards) slot = returned;
            returned = -1;
        }
    }
}
