package java.util;

import java.io.Serializable;

/** A set in the order of its elements. It is also the key set of a TreeMap, and then cannot grow. */
public class TreeSet<E> extends AbstractSet<E> implements NavigableSet<E>, Cloneable, Serializable {
    final TreeRange<E, Object> map;
    private final boolean grows;

    public TreeSet() { this(new TreeMap<E, Object>(), true); }
    public TreeSet(Comparator<? super E> order) { this(new TreeMap<E, Object>(order), true); }

    public TreeSet(Collection<? extends E> elements) {
        this();
        addAll(elements);
    }

    public TreeSet(SortedSet<E> elements) {
        this(elements.comparator());
        addAll(elements);
    }

    TreeSet(SortedMap<E, ?> map, boolean grows) {
        this.map = (TreeRange<E, Object>) map;
        this.grows = grows;
    }

    public boolean add(E element) {
        if (!grows) throw new UnsupportedOperationException();
        return map.put(element, "") == null;
    }

    public boolean remove(Object element) {
        RedBlackTree.Node<E, Object> node = map.entryOf(element);
        if (node != null) map.tree.delete(node);
        return node != null;
    }

    public int size() { return map.size(); }
    public boolean isEmpty() { return map.isEmpty(); }
    public boolean contains(Object element) { return map.entryOf(element) != null; }
    public void clear() { map.clear(); }
    public Iterator<E> iterator() { return map.keyIterator(); }
    public Iterator<E> descendingIterator() { return descendingSet().iterator(); }
    public Comparator<? super E> comparator() { return map.comparator(); }
    public Object clone() { return new TreeSet<E>(this); }

    public E first() { return map.firstKey(); }
    public E last() { return map.lastKey(); }
    public E lower(E element) { return map.lowerKey(element); }
    public E floor(E element) { return map.floorKey(element); }
    public E ceiling(E element) { return map.ceilingKey(element); }
    public E higher(E element) { return map.higherKey(element); }
    public E pollFirst() { return isEmpty() ? null : map.pollFirstEntry().getKey(); }
    public E pollLast() { return isEmpty() ? null : map.pollLastEntry().getKey(); }

    private NavigableSet<E> keysOf(SortedMap<E, Object> view) { return new TreeSet<E>(view, grows); }

    public NavigableSet<E> descendingSet() { return keysOf(map.descendingMap()); }
    public NavigableSet<E> headSet(E to, boolean inclusive) { return keysOf(map.headMap(to, inclusive)); }
    public NavigableSet<E> tailSet(E from, boolean inclusive) { return keysOf(map.tailMap(from, inclusive)); }
    public SortedSet<E> subSet(E from, E to) { return keysOf(map.subMap(from, to)); }
    public SortedSet<E> headSet(E to) { return keysOf(map.headMap(to)); }
    public SortedSet<E> tailSet(E from) { return keysOf(map.tailMap(from)); }

    public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
        return keysOf(map.subMap(from, fromInclusive, to, toInclusive));
    }
}
