package java.util;

import java.io.Serializable;

/** A map whose keys are the constants of one enum, in their order. It may change while it is walked. */
public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> implements Cloneable, Serializable {
    final Class<K> type;
    private final Map.Entry<K, V>[] table; // by ordinal
    private int size;

    public EnumMap(Class<K> type) {
        this.type = type;
        table = (Map.Entry<K, V>[]) new Map.Entry<?, ?>[type.getEnumConstants().length];
    }

    public EnumMap(Map<K, ? extends V> others) {
        this(typeOf(others));
        putAll(others);
    }

    private static <K extends Enum<K>> Class<K> typeOf(Map<K, ?> map) {
        if (map instanceof EnumMap) return ((EnumMap<K, ?>) map).type;
        if (map.isEmpty()) throw new IllegalArgumentException("Specified map is empty");
        return map.keySet().iterator().next().getDeclaringClass();
    }

    Map.Entry<K, V> entryOf(Object key) { return type.isInstance(key) ? table[((Enum<?>) key).ordinal()] : null; }

    public int size() { return size; }
    public EnumMap<K, V> clone() { return new EnumMap<K, V>(this); }

    public V put(K key, V value) {
        int ordinal = type.cast(key).ordinal();
        if (table[ordinal] != null) return table[ordinal].setValue(value);
        table[ordinal] = new SimpleEntry<K, V>(key, value);
        size++;
        return null;
    }

    public V remove(Object key) {
        Map.Entry<K, V> entry = entryOf(key);
        if (entry == null) return null;
        table[entry.getKey().ordinal()] = null;
        size--;
        return entry.getValue();
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new Entries() {
            public Iterator<Map.Entry<K, V>> iterator() { return new Walker(); }
        };
    }

    private final class Walker implements Iterator<Map.Entry<K, V>> {
        private int index;
        private Map.Entry<K, V> returned;

        public boolean hasNext() {
            while (index < table.length && table[index] == null) index++;
            return index < table.length;
        }

        public Map.Entry<K, V> next() {
            if (!hasNext()) throw new NoSuchElementException();
            return returned = table[index++];
        }

        public void remove() {
            if (returned == null) throw new IllegalStateException();
            EnumMap.this.remove(returned.getKey());
            returned = null;
        }
    }
}
