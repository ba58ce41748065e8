package java.util;

/** A stretch of another list. Its modCount is the one that it expects of that list. */
final class SubList<E> extends AbstractList<E> {
    private final AbstractList<E> whole;
    private final int offset;
    private int size;

    SubList(AbstractList<E> whole, int offset, int size) {
        this.whole = whole;
        this.offset = offset;
        this.size = size;
        modCount = whole.modCount;
    }

    public int size() {
        whole.checkUnchanged(modCount);
        return size;
    }

    public E get(int index) { return whole.get(offset + Objects.checkIndex(index, size())); }
    public E set(int index, E element) { return whole.set(offset + Objects.checkIndex(index, size()), element); }
    public boolean addAll(Collection<? extends E> others) { return addAll(size(), others); }

    public void add(int index, E element) {
        checkPosition(index, size());
        whole.add(offset + index, element);
        resized(1);
    }

    public E remove(int index) {
        E removed = whole.remove(offset + Objects.checkIndex(index, size()));
        resized(-1);
        return removed;
    }

    protected void removeRange(int from, int to) {
        whole.checkUnchanged(modCount);
        whole.removeRange(offset + from, offset + to);
        resized(from - to);
    }

    private void resized(int change) {
        size += change;
        modCount = whole.modCount;
    }
}
