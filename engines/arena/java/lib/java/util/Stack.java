package java.util;

/** A list whose end is the top. */
public class Stack<E> extends Vector<E> {
    public Stack() {}

    public boolean empty() { return size == 0; }

    public E push(E element) {
        add(element);
        return element;
    }

    public E peek() {
        if (size == 0) throw new EmptyStackException();
        return (E) elements[size - 1];
    }

    public E pop() {
        if (size == 0) throw new EmptyStackException();
        return remove(size - 1);
    }

    public int search(Object element) {
        int index = lastIndexOf(element);
        return index < 0 ? -1 : size - index;
    }
}
