package java.util;

/**
 * The keys of a search tree between two bounds, upwards or downwards. A TreeMap
 * is the range without bounds, and its head, tail and descending maps share its tree.
 */
class TreeRange<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {
    private static final class Bound {
        final Object key;
        final boolean inclusive;

        Bound(Object key, boolean inclusive) {
            this.key = key;
            this.inclusive = inclusive;
        }
    }

    final RedBlackTree<K, V> tree;
    private final Comparator<Object> order; // of the tree; null for the natural one
    private Bound low, high; // in the order of the tree; null for none
    private boolean upwards = true;

    TreeRange(RedBlackTree<K, V> tree, Comparator<?> order) {
        this.tree = tree;
        this.order = (Comparator<Object>) order;
    }

    private int compare(Object a, Object b) { return order == null ? ((Comparable<Object>) a).compareTo(b) : order.compare(a, b); }

    /** Tells whether key lies outside the bound on one side. With touching, an exclusive bound's own key is inside. */
    private boolean beyond(Object key, boolean higher, boolean touching) {
        Bound bound = higher ? high : low;
        if (bound == null) return false;
        int sign = compare(key, bound.key);
        return sign == 0 ? !bound.inclusive && !touching : sign > 0 == higher;
    }

    private boolean outside(Object key) { return low != high && (beyond(key, false, false) || beyond(key, true, false)); }
    private RedBlackTree.Node<K, V> within(RedBlackTree.Node<K, V> node) { return node == null || outside(node.key) ? null : node; }

    /** Returns the node of the whole tree that is nearest to key on one side. */
    private RedBlackTree.Node<K, V> nearestInTree(Object key, boolean higher, boolean inclusive) {
        RedBlackTree.Node<K, V> best = null;
        for (RedBlackTree.Node<K, V> node = tree.root; node != null; ) {
            int sign = compare(key, node.key);
            if (sign == 0 && inclusive) return node;
            boolean candidate = sign != 0 && sign < 0 == higher;
            if (candidate) best = node;
            node = candidate == higher ? node.left : node.right;
        }
        return best;
    }

    /** Returns the first node of the range, or the last. */
    private RedBlackTree.Node<K, V> end(boolean last) {
        boolean higher = last == upwards;
        Bound bound = higher ? high : low;
        if (tree.root == null) return null;
        return within(bound == null ? tree.root.outermost(higher) : nearestInTree(bound.key, !higher, bound.inclusive));
    }

    private RedBlackTree.Node<K, V> nearest(Object key, boolean later, boolean inclusive) {
        boolean higher = later == upwards;
        return beyond(key, !higher, false) ? end(!later) : within(nearestInTree(key, higher, inclusive));
    }

    RedBlackTree.Node<K, V> entryOf(Object key) {
        if (order == null) Objects.requireNonNull(key);
        if (outside(key)) return null;
        RedBlackTree.Node<K, V> node = tree.root;
        for (int sign; node != null && (sign = compare(key, node.key)) != 0; ) node = sign < 0 ? node.left : node.right;
        return node;
    }

    public V put(K key, V value) {
        if (order == null) Objects.requireNonNull(key);
        if (outside(key)) throw new IllegalArgumentException("key out of range");
        if (tree.root == null) compare(key, key); // even the first key must be comparable
        RedBlackTree.Node<K, V> parent = null;
        int sign = 0;
        for (RedBlackTree.Node<K, V> node = tree.root; node != null; node = sign < 0 ? node.left : node.right) {
            sign = compare(key, node.key);
            if (sign == 0) return node.setValue(value);
            parent = node;
        }
        tree.attach(parent, sign > 0, key, value);
        return null;
    }

    public V remove(Object key) {
        Map.Entry<K, V> removed = take(entryOf(key));
        return removed == null ? null : removed.getValue();
    }

    public int size() {
        if (low == high) return tree.size;
        int count = 0;
        for (Iterator<K> each = keyIterator(); each.hasNext(); each.next()) count++;
        return count;
    }

    public boolean isEmpty() { return low == high ? tree.size == 0 : end(false) == null; }

    public void clear() {
        if (low != high) {
            super.clear();
            return;
        }
        tree.root = null;
        tree.size = 0;
        tree.modCount++;
    }

    private K keyOf(RedBlackTree.Node<K, V> node) { return node == null ? null : node.key; }
    private Map.Entry<K, V> snapshot(RedBlackTree.Node<K, V> node) { return node == null ? null : new SimpleImmutableEntry<K, V>(node.key, node.value); }

    private Map.Entry<K, V> take(RedBlackTree.Node<K, V> node) {
        Map.Entry<K, V> entry = snapshot(node);
        if (node != null) tree.delete(node);
        return entry;
    }

    public Comparator<? super K> comparator() { return upwards ? order : Collections.reverseOrder(order); }
    public K firstKey() { return AbstractQueue.present(end(false)).key; }
    public K lastKey() { return AbstractQueue.present(end(true)).key; }
    public K lowerKey(K key) { return keyOf(nearest(key, false, false)); }
    public K floorKey(K key) { return keyOf(nearest(key, false, true)); }
    public K ceilingKey(K key) { return keyOf(nearest(key, true, true)); }
    public K higherKey(K key) { return keyOf(nearest(key, true, false)); }
    public Map.Entry<K, V> lowerEntry(K key) { return snapshot(nearest(key, false, false)); }
    public Map.Entry<K, V> floorEntry(K key) { return snapshot(nearest(key, false, true)); }
    public Map.Entry<K, V> ceilingEntry(K key) { return snapshot(nearest(key, true, true)); }
    public Map.Entry<K, V> higherEntry(K key) { return snapshot(nearest(key, true, false)); }
    public Map.Entry<K, V> firstEntry() { return snapshot(end(false)); }
    public Map.Entry<K, V> lastEntry() { return snapshot(end(true)); }
    public Map.Entry<K, V> pollFirstEntry() { return take(end(false)); }
    public Map.Entry<K, V> pollLastEntry() { return take(end(true)); }

    private TreeRange<K, V> view() {
        TreeRange<K, V> view = new TreeRange<K, V>(tree, order);
        view.low = low;
        view.high = high;
        view.upwards = upwards;
        return view;
    }

    /** Returns a view that ends, or else begins, at key. */
    private TreeRange<K, V> cut(K key, boolean inclusive, boolean ends) {
        compare(key, key);
        if (beyond(key, false, !inclusive) || beyond(key, true, !inclusive)) {
            throw new IllegalArgumentException((ends ? "toKey" : "fromKey") + " out of range");
        }
        TreeRange<K, V> view = view();
        if (ends == upwards) view.high = new Bound(key, inclusive);
        else view.low = new Bound(key, inclusive);
        return view;
    }

    public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
        if ((upwards ? compare(from, to) : compare(to, from)) > 0) throw new IllegalArgumentException("fromKey > toKey");
        TreeRange<K, V> view = cut(from, fromInclusive, false), head = cut(to, toInclusive, true);
        if (upwards) view.high = head.high;
        else view.low = head.low;
        return view;
    }

    public NavigableMap<K, V> descendingMap() {
        TreeRange<K, V> view = view();
        view.upwards = !upwards;
        return view;
    }

    public NavigableMap<K, V> headMap(K to, boolean inclusive) { return cut(to, inclusive, true); }
    public NavigableMap<K, V> tailMap(K from, boolean inclusive) { return cut(from, inclusive, false); }
    public SortedMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }
    public SortedMap<K, V> headMap(K to) { return headMap(to, false); }
    public SortedMap<K, V> tailMap(K from) { return tailMap(from, true); }
    public Set<K> keySet() { return navigableKeySet(); }
    public NavigableSet<K> navigableKeySet() { return new TreeSet<K>(this, false); }
    public NavigableSet<K> descendingKeySet() { return descendingMap().navigableKeySet(); }

    public Set<Map.Entry<K, V>> entrySet() {
        return new Entries() {
            public Iterator<Map.Entry<K, V>> iterator() { return new Walker(); }
        };
    }

    private final class Walker implements Iterator<Map.Entry<K, V>> {
        private RedBlackTree.Node<K, V> coming = end(false), returned;
        private int expected = tree.modCount;

        public boolean hasNext() { return coming != null; }

        public Map.Entry<K, V> next() {
            if (coming == null) throw new NoSuchElementException();
            if (tree.modCount != expected) throw new ConcurrentModificationException();
            returned = coming;
            coming = within(coming.neighbour(upwards));
            return returned;
        }

        public void remove() {
            if (returned == null) throw new IllegalStateException();
            if (tree.modCount != expected) throw new ConcurrentModificationException();
            if (upwards && coming != null && returned.left != null && returned.right != null) coming = returned;
            tree.delete(returned);
            returned = null;
            expected = tree.modCount;
        }
    }
}
