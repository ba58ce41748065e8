package java.util;

/** A HashSet that is walked in the order of insertion. */
public class LinkedHashSet<E> extends HashSet<E> implements SequencedSet<E> {
    public LinkedHashSet() { this(16); }
    public LinkedHashSet(int capacity) { this(capacity, 0.75f); }
    public LinkedHashSet(int capacity, float loadFactor) { super(new LinkedHashMap<E, Object>(capacity, loadFactor)); }

    public LinkedHashSet(Collection<? extends E> elements) {
        this();
        addAll(elements);
    }

    private LinkedHashMap<E, Object> linked() { return (LinkedHashMap<E, Object>) map; }

    @Recent public void addFirst(E element) { linked().putAtEnd(element, "", false); }
    @Recent public void addLast(E element) { linked().putAtEnd(element, "", true); }

    @Recent public SequencedSet<E> reversed() {
        return new SequencedView.OfSet<E>(linked().reversed().keySet(), () -> this) {
            public boolean add(E element) { return LinkedHashSet.this.add(element); }
            public void addFirst(E element) { LinkedHashSet.this.addLast(element); }
            public void addLast(E element) { LinkedHashSet.this.addFirst(element); }
        };
    }
}
