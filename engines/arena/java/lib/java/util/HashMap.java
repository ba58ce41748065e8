package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A table of chains. Programs print maps, so the order of iteration is exactly
 * Java's. That fixes when the table grows, at which end of a chain each method
 * adds, and how a crowded chain is reordered by its {@link BucketTree}.
 */
public class HashMap<K, V> extends AbstractMap<K, V> implements Cloneable, Serializable {
    private static final int CROWDED = 8, SPARSE = 6, LEAST_FOR_TREES = 64, LARGEST = 1 << 30;

    static class Node<K, V> extends Pairing<K, V> {
        int hash;
        Node<K, V> next;
    }

    Node<K, V>[] table; // null until the first entry
    int size, modCount;
    private BucketTree<K, V>[] trees; // null while no chain has one
    private int threshold; // the size beyond which the table grows; before there is one, its length
    private final float loadFactor;

    public HashMap() { loadFactor = 0.75f; }
    public HashMap(int capacity) { this(capacity, 0.75f); }

    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
        this.loadFactor = loadFactor;
        threshold = lengthFor(capacity);
    }

    public HashMap(Map<? extends K, ? extends V> others) {
        this();
        copyIn(others);
    }

    private static int lengthFor(int capacity) { return capacity <= 1 ? 1 : Integer.highestOneBit(Math.min(capacity, LARGEST) - 1) << 1; }

    private static int spread(Object key) {
        if (key == null) return 0;
        int hash = key.hashCode();
        return hash ^ hash >>> 16;
    }

    // What LinkedHashMap changes.
    Node<K, V> newNode() { return new Node<K, V>(); }
    void accessed(Node<K, V> node) {}
    void inserted() {}
    void removed(Node<K, V> node) {}
    Node<K, V> firstNode() { return firstFrom(0); }
    Node<K, V> nodeAfter(Node<K, V> node) { return node.next != null ? node.next : firstFrom((node.hash & table.length - 1) + 1); }

    private Node<K, V> firstFrom(int bucket) {
        Node<K, V>[] chains = table;
        for (int end = size == 0 ? 0 : chains.length; bucket < end; bucket++) {
            if (chains[bucket] != null) return chains[bucket];
        }
        return null;
    }

    final Node<K, V> find(Object key) { return table == null ? null : find(key, spread(key)); }

    private Node<K, V> find(Object key, int hash) {
        int bucket = hash & table.length - 1;
        if (trees != null && trees[bucket] != null) return trees[bucket].find(key, hash);
        for (Node<K, V> node = table[bucket]; node != null; node = node.next) {
            if (node.hash == hash && (node.key == key || key != null && key.equals(node.key))) return node;
        }
        return null;
    }

    /** Adds an absent key at one end of its chain. */
    private void insert(K key, int hash, V value, boolean atFront) {
        Node<K, V> node = newNode();
        node.key = key;
        node.hash = hash;
        node.value = value;
        size++;
        modCount++;
        int bucket = hash & table.length - 1;
        Node<K, V> last = table[bucket];
        if (last == null) {
            table[bucket] = node;
            return;
        }
        if (trees != null && trees[bucket] != null) {
            table[bucket] = trees[bucket].add(last, node);
            return;
        }
        int length = 2;
        for (; last.next != null; last = last.next) length++;
        if (atFront) {
            node.next = table[bucket];
            table[bucket] = node;
        } else {
            last.next = node;
        }
        if (length < (atFront ? CROWDED : CROWDED + 1)) return;
        if (table.length < LEAST_FOR_TREES) grow();
        else plantTree(bucket);
    }

    private void plantTree(int bucket) {
        if (trees == null) trees = (BucketTree<K, V>[]) new BucketTree<?, ?>[table.length];
        trees[bucket] = new BucketTree<K, V>();
        table[bucket] = trees[bucket].addChain(table[bucket]);
    }

    private void grow() {
        Node<K, V>[] old = table;
        BucketTree<K, V>[] oldTrees = trees;
        int length = old != null ? 2 * old.length : threshold > 0 ? threshold : 16;
        table = (Node<K, V>[]) new Node<?, ?>[length];
        trees = null;
        threshold = old != null && old.length >= 16 && threshold > 0 ? 2 * threshold : (int) (length * loadFactor);
        for (int bucket = 0; old != null && bucket < old.length; bucket++) {
            Node<K, V> chain = old[bucket];
            if (chain == null) continue;
            if (chain.next == null) table[chain.hash & length - 1] = chain;
            else split(chain, bucket, old.length, oldTrees == null ? null : oldTrees[bucket]);
        }
    }

    /** Deals a chain out to the buckets low and low + half, keeping its order. */
    private void split(Node<K, V> chain, int low, int half, BucketTree<K, V> tree) {
        Node<K, V> lowEnd = null, highEnd = null;
        int lows = 0, highs = 0;
        for (Node<K, V> node = chain; node != null; node = chain) {
            chain = node.next;
            node.next = null;
            if ((node.hash & half) == 0) {
                if (lows++ == 0) table[low] = node;
                else lowEnd.next = node;
                lowEnd = node;
            } else {
                if (highs++ == 0) table[low + half] = node;
                else highEnd.next = node;
                highEnd = node;
            }
        }
        if (tree == null) return;
        if (lows > SPARSE) replant(low, highs == 0 ? tree : null);
        if (highs > SPARSE) replant(low + half, lows == 0 ? tree : null);
    }

    private void replant(int bucket, BucketTree<K, V> undivided) {
        if (undivided == null) {
            plantTree(bucket);
            return;
        }
        if (trees == null) trees = (BucketTree<K, V>[]) new BucketTree<?, ?>[table.length];
        trees[bucket] = undivided;
    }

    /** Takes node out. While an iterator is at work, the other nodes must keep their order. */
    final void delete(Node<K, V> node, boolean mayReorder) {
        int bucket = node.hash & table.length - 1;
        table[bucket] = without(table[bucket], node);
        BucketTree<K, V> tree = trees == null ? null : trees[bucket];
        if (tree != null && (table[bucket] == null || mayReorder && tree.isSmall())) {
            trees[bucket] = null;
        } else if (tree != null) {
            tree.remove(node);
            if (mayReorder) table[bucket] = tree.withRootFirst(table[bucket]);
        }
        size--;
        modCount++;
        removed(node);
    }

    /** Unlinks node from a chain, and returns the head of that. */
    static <K, V> Node<K, V> without(Node<K, V> head, Node<K, V> node) {
        if (head == node) return node.next;
        Node<K, V> before = head;
        while (before.next != node) before = before.next;
        before.next = node.next;
        return head;
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public boolean containsKey(Object key) { return table != null && find(key, spread(key)) != null; }
    public void putAll(Map<? extends K, ? extends V> others) { copyIn(others); }
    public Object clone() { return new HashMap<K, V>(this); }
    Map.Entry<K, V> entryOf(Object key) { return find(key); }

    public V get(Object key) {
        Node<K, V> node = table == null ? null : find(key, spread(key));
        return node == null ? null : node.value;
    }

    public V getOrDefault(Object key, V otherwise) {
        Node<K, V> node = table == null ? null : find(key, spread(key));
        return node == null ? otherwise : node.value;
    }

    public V put(K key, V value) { return store(key, value); }

    final V store(K key, V value) {
        int hash = spread(key);
        if (table == null) grow();
        Node<K, V> node = find(key, hash);
        if (node != null) {
            V old = node.value;
            node.value = value;
            accessed(node);
            return old;
        }
        insert(key, hash, value, false);
        if (size > threshold) grow();
        inserted();
        return null;
    }

    final void copyIn(Map<? extends K, ? extends V> others) {
        int count = others.size();
        if (count == 0) return;
        if (table == null) threshold = Math.max(threshold, lengthFor((int) (count / loadFactor + 1)));
        while (table != null && count > threshold) grow();
        for (Map.Entry<? extends K, ? extends V> entry : others.entrySet()) store(entry.getKey(), entry.getValue());
    }

    public V remove(Object key) {
        Node<K, V> node = find(key);
        if (node == null) return null;
        delete(node, true);
        return node.value;
    }

    public void clear() {
        if (size > 0) table = (Node<K, V>[]) new Node<?, ?>[table.length];
        trees = null;
        size = 0;
        modCount++;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        int hash = prepare(key), expected = modCount;
        Node<K, V> node = find(key, hash);
        if (node != null && node.value != null) {
            accessed(node);
            return node.value;
        }
        V value = function.apply(key);
        return settle(key, hash, value == null ? null : node, value, expected);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        int hash = prepare(key), expected = modCount;
        Node<K, V> node = find(key, hash);
        return settle(key, hash, node, function.apply(key, node == null ? null : node.value), expected);
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        if (value == null) throw new NullPointerException();
        int hash = prepare(key), expected = modCount;
        Node<K, V> node = find(key, hash);
        return settle(key, hash, node, node == null || node.value == null ? value : function.apply(node.value, value), expected);
    }

    /** Grows the table before a computation, not after it as put does, and returns the hash. */
    private int prepare(K key) {
        if (table == null || size > threshold) grow();
        return spread(key);
    }

    /** Stores a computed value; null removes the key. */
    private V settle(K key, int hash, Node<K, V> node, V value, int expectedModCount) {
        if (modCount != expectedModCount) throw new ConcurrentModificationException();
        if (node != null && value != null) {
            node.value = value;
            accessed(node);
        } else if (node != null) {
            delete(node, true);
        } else if (value != null) {
            insert(key, hash, value, true);
            inserted();
        }
        return value;
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        int expected = modCount;
        for (Node<K, V> node = firstNode(); node != null; node = nodeAfter(node)) {
            action.accept(node.key, node.value);
            if (modCount != expected) throw new ConcurrentModificationException();
        }
    }

    Iterator<K> keyIterator() { return new Walker<K>(true); }

    public Set<Map.Entry<K, V>> entrySet() {
        return new Entries() {
            public Iterator<Map.Entry<K, V>> iterator() { return new Walker<Map.Entry<K, V>>(false); }
        };
    }

    /** Walks the keys or the entries. */
    private final class Walker<T> implements Iterator<T> {
        private final boolean keys;
        private Node<K, V> coming = firstNode(), returned;
        private int expected = modCount;

        Walker(boolean keys) { this.keys = keys; }

        public boolean hasNext() { return coming != null; }

        public T next() {
            Node<K, V> node = coming;
            if (modCount != expected) throw new ConcurrentModificationException();
            if (node == null) throw new NoSuchElementException();
            returned = node;
            coming = nodeAfter(node);
            return keys ? (T) node.key : (T) node;
        }

        public void remove() {
            if (returned == null) throw new IllegalStateException();
            if (modCount != expected) throw new ConcurrentModificationException();
            delete(returned, false);
            returned = null;
            expected = modCount;
        }
    }

    public static <K, V> HashMap<K, V> newHashMap(int count) { return new HashMap<K, V>(capacityFor(count)); }

    static int capacityFor(int count) {
        if (count < 0) throw new IllegalArgumentException("Negative number of mappings: " + count);
        return (int) Math.ceil(count / 0.75);
    }
}
