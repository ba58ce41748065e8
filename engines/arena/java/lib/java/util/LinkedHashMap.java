package java.util;

/** A HashMap that is walked in the order of insertion or, on request, of use. */
public class LinkedHashMap<K, V> extends HashMap<K, V> {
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
}
