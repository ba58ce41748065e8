package java.util;

/** Elements that wait their turn. */
public interface Queue<E> extends Collection<E> {
    boolean offer(E element);
    E remove();
    E poll();
    E element();
    E peek();
}
