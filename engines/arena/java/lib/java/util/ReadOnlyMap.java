package java.util;

/** A view of a map that refuses every change. */
final class ReadOnlyMap<K, V> extends AbstractMap<K, V> {
    private final Map<K, V> inner;
    private final boolean refusesNull;

    ReadOnlyMap(Map<? extends K, ? extends V> inner, boolean refusesNull) {
        this.inner = (Map<K, V>) Objects.requireNonNull((Object) inner);
        this.refusesNull = refusesNull;
    }

    /** Makes the map of Map.of from keys and values in turn. */
    static <K, V> Map<K, V> ofPairs(Object... pairs) {
        Map<K, V> map = new LinkedHashMap<K, V>();
        for (int i = 0; i < pairs.length; i += 2) {
            if (map.put((K) Objects.requireNonNull(pairs[i]), (V) Objects.requireNonNull(pairs[i + 1])) != null) {
                throw new IllegalArgumentException("duplicate key: " + pairs[i]);
            }
        }
        return new ReadOnlyMap<K, V>(map, true);
    }

    private Object checked(Object key) { return refusesNull ? Objects.requireNonNull(key) : key; }

    public int size() { return inner.size(); }
    public V get(Object key) { return inner.get(checked(key)); }
    public boolean containsKey(Object key) { return inner.containsKey(checked(key)); }
    public Set<K> keySet() { return new ReadOnlySet<K>(inner.keySet(), refusesNull); }
    public Collection<V> values() { return new ReadOnlyCollection<V>(inner.values()); }
    public V remove(Object key) { throw new UnsupportedOperationException(); }
    public V putIfAbsent(K key, V value) { throw new UnsupportedOperationException(); }
    public void putAll(Map<? extends K, ? extends V> others) { throw new UnsupportedOperationException(); }

    public Set<Map.Entry<K, V>> entrySet() {
        return new ReadOnlySet<Map.Entry<K, V>>(inner.entrySet(), false) {
            Map.Entry<K, V> shown(Map.Entry<K, V> entry) { return new SimpleImmutableEntry<K, V>(entry); }
        };
    }
}
