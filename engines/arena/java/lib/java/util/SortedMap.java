package java.util;

/** A map in the ascending order of its keys. */
public interface SortedMap<K, V> extends SequencedMap<K, V> {
    Comparator<? super K> comparator();
    K firstKey();
    K lastKey();
    SortedMap<K, V> subMap(K from, K to);
    SortedMap<K, V> headMap(K to);
    SortedMap<K, V> tailMap(K from);

    /** Only a map that is also navigable can be seen from its end. */
    @Recent default SortedMap<K, V> reversed() { throw new UnsupportedOperationException(); }
}
