package java.util;

/** A view of a deque with its two ends swapped. */
final class ReversedDeque<E> extends AbstractCollection<E> implements Deque<E> {
    private final Deque<E> deque;

    ReversedDeque(Deque<E> deque) { this.deque = deque; }

    public int size() { return deque.size(); }
    public Deque<E> reversed() { return deque; }
    public Iterator<E> iterator() { return deque.descendingIterator(); }
    public Iterator<E> descendingIterator() { return deque.iterator(); }
    public boolean add(E element) { return deque.offerFirst(element); }
    public boolean offer(E element) { return deque.offerFirst(element); }
    public void push(E element) { deque.addLast(element); }
    public E element() { return deque.getLast(); }
    public E peek() { return deque.peekLast(); }
    public E poll() { return deque.pollLast(); }
    public E pop() { return deque.removeLast(); }
    public E remove() { return deque.removeLast(); }
    public void addFirst(E element) { deque.addLast(element); }
    public void addLast(E element) { deque.addFirst(element); }
    public boolean offerFirst(E element) { return deque.offerLast(element); }
    public boolean offerLast(E element) { return deque.offerFirst(element); }
    public E getFirst() { return deque.getLast(); }
    public E getLast() { return deque.getFirst(); }
    public E peekFirst() { return deque.peekLast(); }
    public E peekLast() { return deque.peekFirst(); }
    public E pollFirst() { return deque.pollLast(); }
    public E pollLast() { return deque.pollFirst(); }
    public E removeFirst() { return deque.removeLast(); }
    public E removeLast() { return deque.removeFirst(); }
    public boolean removeFirstOccurrence(Object element) { return deque.removeLastOccurrence(element); }
    public boolean removeLastOccurrence(Object element) { return deque.removeFirstOccurrence(element); }
}
