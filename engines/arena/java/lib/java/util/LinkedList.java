package java.util;

import java.io.Serializable;

/** A list of nodes that know both neighbours. */
public class LinkedList<E> extends AbstractList<E> implements Deque<E>, Cloneable, Serializable {
    Node<E> first, last;
    int size;

    static final class Node<E> {
        E item;
        Node<E> previous, next;
    }

    public LinkedList() {}
    public LinkedList(Collection<? extends E> elements) { addAll(elements); }

    /** Links item in before successor, or at the end if that is null. */
    private void link(E item, Node<E> successor) {
        Node<E> node = new Node<E>(), before = successor == null ? last : successor.previous;
        node.item = item;
        node.previous = before;
        node.next = successor;
        if (before == null) first = node;
        else before.next = node;
        if (successor == null) last = node;
        else successor.previous = node;
        size++;
        modCount++;
    }

    private E unlink(Node<E> node) {
        Node<E> before = node.previous, after = node.next;
        if (before == null) first = after;
        else before.next = after;
        if (after == null) last = before;
        else after.previous = before;
        size--;
        modCount++;
        return node.item;
    }

    /** Returns the node at a place, which is null at the end. */
    private Node<E> nodeAt(int index) {
        checkPosition(index, size);
        if (index == size) return null;
        Node<E> node;
        if (index < size >> 1) {
            for (node = first; index > 0; index--) node = node.next;
        } else {
            for (node = last; ++index < size; ) node = node.previous;
        }
        return node;
    }

    private Node<E> existing(int index) {
        if (index == size) throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
        return nodeAt(index);
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public E get(int index) { return existing(index).item; }
    public void add(int index, E element) { link(element, nodeAt(index)); }
    public E remove(int index) { return unlink(existing(index)); }
    public boolean addAll(Collection<? extends E> others) { return addAll(size, others); }
    public Object clone() { return new LinkedList<E>(this); }

    public E set(int index, E element) {
        Node<E> node = existing(index);
        E old = node.item;
        node.item = element;
        return old;
    }

    public boolean addAll(int index, Collection<? extends E> others) {
        Node<E> successor = nodeAt(index);
        Object[] added = others.toArray();
        for (Object element : added) link((E) element, successor);
        return added.length > 0;
    }

    public void clear() {
        first = last = null;
        size = 0;
        modCount++;
    }

    public boolean add(E element) { link(element, null); return true; }
    public void addFirst(E element) { link(element, first); }
    public void addLast(E element) { link(element, null); }
    public boolean offer(E element) { return add(element); }
    public boolean offerFirst(E element) { addFirst(element); return true; }
    public boolean offerLast(E element) { addLast(element); return true; }
    public void push(E element) { addFirst(element); }

    public E getFirst() { return AbstractQueue.present(first).item; }
    public E getLast() { return AbstractQueue.present(last).item; }
    public E element() { return getFirst(); }
    public E peek() { return first == null ? null : first.item; }
    public E peekFirst() { return first == null ? null : first.item; }
    public E peekLast() { return last == null ? null : last.item; }

    public E removeFirst() { return unlink(AbstractQueue.present(first)); }
    public E removeLast() { return unlink(AbstractQueue.present(last)); }
    public E remove() { return removeFirst(); }
    public E pop() { return removeFirst(); }
    public E poll() { return first == null ? null : unlink(first); }
    public E pollFirst() { return first == null ? null : unlink(first); }
    public E pollLast() { return last == null ? null : unlink(last); }
    public boolean removeFirstOccurrence(Object element) { return remove(element); }
    public boolean removeLastOccurrence(Object element) { return removeNext(descendingIterator(), element); }

    public ListIterator<E> listIterator(int index) { return new Walker(index); }

    public Iterator<E> descendingIterator() {
        ListIterator<E> each = new Walker(size);
        return new Iterator<E>() {
            public boolean hasNext() { return each.hasPrevious(); }
            public E next() { return each.previous(); }
            public void remove() { each.remove(); }
        };
    }

    private final class Walker implements ListIterator<E> {
        private Node<E> coming, returned;
        private int index, expected = modCount;

        Walker(int index) {
            this.index = index;
            coming = nodeAt(index);
        }

        public boolean hasNext() { return index < size; }
        public boolean hasPrevious() { return index > 0; }
        public int nextIndex() { return index; }
        public int previousIndex() { return index - 1; }

        public E next() {
            if (modCount != expected) throw new ConcurrentModificationException();
            Node<E> node = coming;
            if (node == null) throw new NoSuchElementException();
            returned = node;
            coming = node.next;
            index++;
            return node.item;
        }

        public E previous() {
            checkUnchanged(expected);
            if (index == 0) throw new NoSuchElementException();
            returned = coming = coming == null ? last : coming.previous;
            index--;
            return returned.item;
        }

        public void set(E element) {
            if (returned == null) throw new IllegalStateException();
            checkUnchanged(expected);
            returned.item = element;
        }

        public void remove() {
            checkUnchanged(expected);
            if (returned == null) throw new IllegalStateException();
            if (coming == returned) coming = returned.next;
            else index--;
            unlink(returned);
            returned = null;
            expected = modCount;
        }

        public void add(E element) {
            checkUnchanged(expected);
            link(element, coming);
            index++;
            returned = null;
            expected = modCount;
        }
    }

    @Recent public LinkedList<E> reversed() { return new ReversedLinkedList<E>(this); }
}
