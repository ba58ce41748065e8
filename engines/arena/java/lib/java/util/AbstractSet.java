package java.util;

/** A set made of an iterator and a size. */
public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    protected AbstractSet() {}

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof Set) || ((Set<?>) other).size() != size()) return false;
        try {
            return containsAll((Set<?>) other);
        } catch (ClassCastException | NullPointerException foreign) {
            return false;
        }
    }

    public int hashCode() {
        int hash = 0;
        for (Object element : this) hash += Objects.hashCode(element);
        return hash;
    }

    public boolean removeAll(Collection<?> others) {
        if (size() <= others.size()) return super.removeAll(others);
        boolean changed = false;
        for (Object element : others) changed |= remove(element);
        return changed;
    }
}
