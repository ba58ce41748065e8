package java.util;

/** A collection made of an iterator and a size. */
public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public abstract Iterator<E> iterator();
    public abstract int size();

    public boolean isEmpty() { return size() == 0; }
    public boolean add(E element) { throw new UnsupportedOperationException(); }
    public boolean contains(Object element) { return passed(iterator(), element); }
    public boolean removeAll(Collection<?> others) { return removeIf(element -> others.contains(element)); }
    public boolean retainAll(Collection<?> others) { return removeIf(element -> !others.contains(element)); }
    public void clear() { removeIf(element -> true); }
    public boolean remove(Object element) { return removeNext(iterator(), element); }

    /** Advances each to just after element, if that is still to come. */
    static boolean passed(Iterator<?> each, Object element) {
        while (each.hasNext()) {
            Object next = each.next();
            if (element == null ? next == null : element.equals(next)) return true;
        }
        return false;
    }

    static boolean removeNext(Iterator<?> each, Object element) {
        boolean found = passed(each, element);
        if (found) each.remove();
        return found;
    }

    public boolean containsAll(Collection<?> others) {
        for (Object element : others) {
            if (!contains(element)) return false;
        }
        return true;
    }

    public boolean addAll(Collection<? extends E> others) {
        boolean changed = false;
        for (E element : others) changed |= add(element);
        return changed;
    }

    public Object[] toArray() {
        Object[] array = new Object[size()];
        int count = 0;
        for (Object element : this) array[count++] = element;
        return array;
    }

    public <T> T[] toArray(T[] array) {
        Object[] elements = toArray();
        if (array.length < elements.length) array = (T[]) Arrays.newArrayLike(array, elements.length);
        System.arraycopy(elements, 0, array, 0, elements.length);
        if (array.length > elements.length) array[elements.length] = null;
        return array;
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (Object element : this) text.add(element == this ? "(this Collection)" : String.valueOf(element));
        return text.toString();
    }
}
