package java.util;

/** A view of a LinkedList from its end. Its own nodes stay empty, so every method that would read them is replaced. */
final class ReversedLinkedList<E> extends LinkedList<E> {
    private final LinkedList<E> list;
    private final List<E> view;

    ReversedLinkedList(LinkedList<E> list) {
        this.list = list;
        view = new ReversedList<E>(list);
    }

    public int size() { return list.size(); }
    public boolean isEmpty() { return list.isEmpty(); }
    public void clear() { list.clear(); }
    public LinkedList<E> reversed() { return list; }
    public Iterator<E> descendingIterator() { return list.iterator(); }
    public ListIterator<E> listIterator(int index) { return view.listIterator(index); }
    public E get(int index) { return view.get(index); }
    public E set(int index, E element) { return view.set(index, element); }
    public E remove(int index) { return view.remove(index); }
    public void add(int index, E element) { view.add(index, element); }
    public boolean add(E element) { return list.offerFirst(element); }
    public boolean addAll(Collection<? extends E> others) { return view.addAll(size(), others); }
    public boolean addAll(int index, Collection<? extends E> others) { return view.addAll(index, others); }
    public void addFirst(E element) { list.addLast(element); }
    public void addLast(E element) { list.addFirst(element); }
    public E getFirst() { return list.getLast(); }
    public E getLast() { return list.getFirst(); }
    public E removeFirst() { return list.removeLast(); }
    public E removeLast() { return list.removeFirst(); }
    public E peek() { return list.peekLast(); }
    public E peekFirst() { return list.peekLast(); }
    public E peekLast() { return list.peekFirst(); }
    public E poll() { return list.pollLast(); }
    public E pollFirst() { return list.pollLast(); }
    public E pollLast() { return list.pollFirst(); }
    public boolean removeLastOccurrence(Object element) { return list.removeFirstOccurrence(element); }
}
