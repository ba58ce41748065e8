package java.util;

/** The forerunner of ArrayList. */
public class Vector<E> extends GrowingList<E> {
    public Vector() { super(0); }
    public Vector(int capacity) { super(capacity); }
    public Vector(Collection<? extends E> elements) { super(elements); }

    RuntimeException noElementAt(int index) {
        if (index >= 0) return new ArrayIndexOutOfBoundsException(index);
        return new ArrayIndexOutOfBoundsException("Index " + index + " out of bounds for length " + Math.max(10, elements.length));
    }

    public E elementAt(int index) { return get(existing(index)); }
    public void setElementAt(E element, int index) { set(existing(index), element); }
    public void removeElementAt(int index) { remove(existing(index)); }
    public void addElement(E element) { add(element); }
    public void insertElementAt(E element, int index) { add(index, element); }
    public boolean removeElement(Object element) { return remove(element); }
    public void removeAllElements() { clear(); }

    public void add(int index, E element) {
        if (index > size) throw new ArrayIndexOutOfBoundsException(index + " > " + size);
        if (index < 0) throw noElementAt(index);
        super.add(index, element);
    }

    private int existing(int index) {
        if (index >= size) throw new ArrayIndexOutOfBoundsException(index + " >= " + size);
        return index;
    }

    public E firstElement() {
        if (size == 0) throw new NoSuchElementException();
        return (E) elements[0];
    }

    public E lastElement() {
        if (size == 0) throw new NoSuchElementException();
        return (E) elements[size - 1];
    }
}
