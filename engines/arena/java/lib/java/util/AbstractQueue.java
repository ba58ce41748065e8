package java.util;

/** A queue made of offer, poll and peek. */
public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {
    protected AbstractQueue() {}

    public boolean add(E element) {
        if (!offer(element)) throw new IllegalStateException("Queue full");
        return true;
    }

    public E remove() { return present(poll()); }
    public E element() { return present(peek()); }

    public void clear() {
        while (poll() != null) {}
    }

    static <T> T present(T element) {
        if (element == null) throw new NoSuchElementException();
        return element;
    }
}
