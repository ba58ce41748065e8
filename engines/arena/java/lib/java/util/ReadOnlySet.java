package java.util;

/** A view of a set that refuses every change. */
class ReadOnlySet<E> extends ReadOnlyCollection<E> implements Set<E> {
    private final boolean refusesNull;

    ReadOnlySet(Set<? extends E> inner, boolean refusesNull) {
        super(inner);
        this.refusesNull = refusesNull;
    }

    public boolean contains(Object element) { return inner.contains(refusesNull ? Objects.requireNonNull(element) : element); }
    public boolean equals(Object other) { return inner.equals(other); }
    public int hashCode() { return inner.hashCode(); }
}
