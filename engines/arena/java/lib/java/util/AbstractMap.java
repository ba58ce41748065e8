package java.util;

/** A map made of its set of entries. */
public abstract class AbstractMap<K, V> implements Map<K, V> {
    /** A key and a value that belong to no map. */
    public static class SimpleEntry<K, V> extends Pairing<K, V> {
        public SimpleEntry(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public SimpleEntry(Map.Entry<? extends K, ? extends V> entry) { this(entry.getKey(), entry.getValue()); }
    }

    /** A key and a value that belong to no map, and cannot change. */
    public static class SimpleImmutableEntry<K, V> extends Pairing<K, V> {
        public SimpleImmutableEntry(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public SimpleImmutableEntry(Map.Entry<? extends K, ? extends V> entry) { this(entry.getKey(), entry.getValue()); }

        public V setValue(V value) { throw new UnsupportedOperationException(); }
    }

    protected AbstractMap() {}

    public abstract Set<Map.Entry<K, V>> entrySet();

    /** Returns the entry of key, or null. The library's maps know a quicker way. */
    Map.Entry<K, V> entryOf(Object key) {
        for (Map.Entry<K, V> entry : entrySet()) {
            if (Objects.equals(key, entry.getKey())) return entry;
        }
        return null;
    }

    public int size() { return entrySet().size(); }
    public boolean isEmpty() { return size() == 0; }
    public boolean containsKey(Object key) { return entryOf(key) != null; }
    public boolean containsValue(Object value) { return values().contains(value); }
    public V put(K key, V value) { throw new UnsupportedOperationException(); }
    public void clear() { entrySet().clear(); }

    public V get(Object key) {
        Map.Entry<K, V> entry = entryOf(key);
        return entry == null ? null : entry.getValue();
    }

    public V remove(Object key) {
        V old = get(key);
        removeKey(key);
        return old;
    }

    private boolean removeKey(Object key) { return AbstractCollection.removeNext(keyIterator(), key); }

    public void putAll(Map<? extends K, ? extends V> others) {
        for (Map.Entry<? extends K, ? extends V> entry : others.entrySet()) put(entry.getKey(), entry.getValue());
    }

    Iterator<K> keyIterator() { return new Projection<K>(entrySet().iterator(), true); }

    public Set<K> keySet() {
        return new AbstractSet<K>() {
            public int size() { return AbstractMap.this.size(); }
            public Iterator<K> iterator() { return keyIterator(); }
            public boolean contains(Object key) { return containsKey(key); }
            public void clear() { AbstractMap.this.clear(); }

            public boolean remove(Object key) {
                boolean present = containsKey(key);
                if (present) AbstractMap.this.remove(key);
                return present;
            }
        };
    }

    public Collection<V> values() {
        return new AbstractCollection<V>() {
            public int size() { return AbstractMap.this.size(); }
            public Iterator<V> iterator() { return new Projection<V>(entrySet().iterator(), false); }
        };
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof Map<?, ?> map) || map.size() != size()) return false;
        try {
            for (Map.Entry<K, V> entry : entrySet()) {
                Object theirs = map.get(entry.getKey());
                if (!Objects.equals(entry.getValue(), theirs) || theirs == null && !map.containsKey(entry.getKey())) return false;
            }
            return true;
        } catch (ClassCastException | NullPointerException foreign) {
            return false;
        }
    }

    public int hashCode() { return entrySet().hashCode(); }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (Map.Entry<K, V> entry : entrySet()) text.add(shown(entry.getKey()) + "=" + shown(entry.getValue()));
        return text.toString();
    }

    private Object shown(Object part) { return part == this ? "(this Map)" : part; }

    /** The entry set of a map that knows its size and finds its entries by itself. */
    abstract class Entries extends AbstractSet<Map.Entry<K, V>> {
        public int size() { return AbstractMap.this.size(); }
        public boolean contains(Object other) { return other instanceof Map.Entry<?, ?> entry && entry.equals(entryOf(entry.getKey())); }
    }

    /** Walks the keys or the values of entries. */
    private static final class Projection<T> implements Iterator<T> {
        private final Iterator<? extends Map.Entry<?, ?>> entries;
        private final boolean keys;

        Projection(Iterator<? extends Map.Entry<?, ?>> entries, boolean keys) {
            this.entries = entries;
            this.keys = keys;
        }

        public boolean hasNext() { return entries.hasNext(); }
        public void remove() { entries.remove(); }

        public T next() {
            Map.Entry<?, ?> entry = entries.next();
            return keys ? (T) entry.getKey() : (T) entry.getValue();
        }
    }
}
