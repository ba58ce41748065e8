package java.util;

import java.io.Serializable;

/** A map in the order of its keys. */
public class TreeMap<K, V> extends TreeRange<K, V> implements Cloneable, Serializable {
    public TreeMap() { super(new RedBlackTree<K, V>(), null); }
    public TreeMap(Comparator<? super K> order) { super(new RedBlackTree<K, V>(), order); }

    public TreeMap(Map<? extends K, ? extends V> others) {
        this();
        putAll(others);
    }

    public TreeMap(SortedMap<K, ? extends V> others) {
        this(others.comparator());
        putAll(others);
    }

    public Object clone() { return new TreeMap<K, V>(this); }
}
