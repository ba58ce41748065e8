package java.util;

/** A list in an array that grows. */
public class ArrayList<E> extends GrowingList<E> {
    public ArrayList() { super(0); }
    public ArrayList(int capacity) { super(capacity); }
    public ArrayList(Collection<? extends E> elements) { super(elements); }

    RuntimeException noElementAt(int index) { return Objects.outOfBounds(index, size); }
}
