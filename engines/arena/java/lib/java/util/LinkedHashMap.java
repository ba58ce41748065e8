package java.util;

/** A HashMap that is walked in the order of insertion or, on request, of use. */
public class LinkedHashMap<K, V> extends HashMap<K, V> implements SequencedMap<K, V> {
    static final class Linked<K, V> extends HashMap.Node<K, V> {
        Linked<K, V> before, after;
    }

    Linked<K, V> eldest, youngest;
    private boolean byUse;

    public LinkedHashMap() {}
    public LinkedHashMap(int capacity) { super(capacity); }
    public LinkedHashMap(int capacity, float loadFactor) { super(capacity, loadFactor); }
    public LinkedHashMap(Map<? extends K, ? extends V> others) { copyIn(others); }

    public LinkedHashMap(int capacity, float loadFactor, boolean byUse) {
        super(capacity, loadFactor);
        this.byUse = byUse;
    }

    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) { return false; }

    public V get(Object key) { return use(key, null); }
    public V getOrDefault(Object key, V otherwise) { return use(key, otherwise); }

    private V use(Object key, V otherwise) {
        HashMap.Node<K, V> node = find(key);
        if (node == null) return otherwise;
        accessed(node);
        return node.value;
    }

    public void clear() {
        super.clear();
        eldest = youngest = null;
    }

    public Object clone() {
        LinkedHashMap<K, V> copy = new LinkedHashMap<K, V>(this);
        copy.byUse = byUse;
        return copy;
    }

    HashMap.Node<K, V> firstNode() { return eldest; }
    HashMap.Node<K, V> nodeAfter(HashMap.Node<K, V> node) { return ((Linked<K, V>) node).after; }
    HashMap.Node<K, V> newNode() { return append(new Linked<K, V>()); }

    private Linked<K, V> append(Linked<K, V> node) {
        node.before = youngest;
        node.after = null;
        if (youngest == null) eldest = node;
        else youngest.after = node;
        return youngest = node;
    }

    void accessed(HashMap.Node<K, V> node) {
        if (!byUse || node == youngest) return;
        removed(node);
        append((Linked<K, V>) node);
        modCount++;
    }

    void inserted() {
        if (removeEldestEntry(eldest) && eldest != null) delete(eldest, true);
    }

    void removed(HashMap.Node<K, V> gone) {
        Linked<K, V> node = (Linked<K, V>) gone;
        if (node.before == null) eldest = node.after;
        else node.before.after = node.after;
        if (node.after == null) youngest = node.before;
        else node.after.before = node.before;
    }

    public static <K, V> LinkedHashMap<K, V> newLinkedHashMap(int count) { return new LinkedHashMap<K, V>(capacityFor(count)); }

    @Recent public V putFirst(K key, V value) { return putAtEnd(key, value, false); }
    @Recent public V putLast(K key, V value) { return putAtEnd(key, value, true); }
    @Recent public SequencedMap<K, V> reversed() { return new Reversed(); }

    final V putAtEnd(K key, V value, boolean last) {
        V old = store(key, value);
        Linked<K, V> node = (Linked<K, V>) find(key);
        if (node == null || node == (last ? youngest : eldest)) return old;
        removed(node);
        modCount++;
        if (last) {
            append(node);
        } else {
            node.before = null;
            node.after = eldest;
            eldest = eldest.before = node;
        }
        return old;
    }

    private final class Reversed extends AbstractMap<K, V> implements SequencedMap<K, V> {
        Map.Entry<K, V> entryOf(Object key) { return find(key); }

        public int size() { return size; }
        public V put(K key, V value) { return store(key, value); }
        public V remove(Object key) { return LinkedHashMap.this.remove(key); }
        public V putFirst(K key, V value) { return putAtEnd(key, value, true); }
        public V putLast(K key, V value) { return putAtEnd(key, value, false); }
        public SequencedMap<K, V> reversed() { return LinkedHashMap.this; }

        public Set<Map.Entry<K, V>> entrySet() {
            return new AbstractSet<Map.Entry<K, V>>() {
                public int size() { return size; }
                public Iterator<Map.Entry<K, V>> iterator() { return new Backwards(); }
            };
        }
    }

    private final class Backwards implements Iterator<Map.Entry<K, V>> {
        private Linked<K, V> coming = youngest, returned;
        private int expected = modCount;

        public boolean hasNext() { return coming != null; }

        public Map.Entry<K, V> next() {
            if (modCount != expected) throw new ConcurrentModificationException();
            returned = AbstractQueue.present(coming);
            coming = coming.before;
            return returned;
        }

        public void remove() {
            if (returned == null) throw new IllegalStateException();
            if (modCount != expected) throw new ConcurrentModificationException();
            delete(returned, false);
            returned = null;
            expected = modCount;
        }
    }
}
