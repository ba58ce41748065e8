package java.util;

/** A map whose entries have an order, with a first and a last. */
public interface SequencedMap<K, V> extends Map<K, V> {
    @Recent SequencedMap<K, V> reversed();

    @Recent default V putFirst(K key, V value) { throw new UnsupportedOperationException(); }
    @Recent default V putLast(K key, V value) { throw new UnsupportedOperationException(); }
    @Recent default Map.Entry<K, V> firstEntry() { return first(this, false); }
    @Recent default Map.Entry<K, V> lastEntry() { return first(reversed(), false); }
    @Recent default Map.Entry<K, V> pollFirstEntry() { return first(this, true); }
    @Recent default Map.Entry<K, V> pollLastEntry() { return first(reversed(), true); }

    @Recent default SequencedSet<K> sequencedKeySet() { return new SequencedView.OfSet<K>(keySet(), () -> reversed().sequencedKeySet()); }
    @Recent default SequencedCollection<V> sequencedValues() { return new SequencedView<V>(values(), () -> reversed().sequencedValues()); }

    @Recent default SequencedSet<Map.Entry<K, V>> sequencedEntrySet() {
        return new SequencedView.OfSet<Map.Entry<K, V>>(entrySet(), () -> reversed().sequencedEntrySet());
    }

    private static <K, V> Map.Entry<K, V> first(Map<K, V> map, boolean remove) {
        Iterator<Map.Entry<K, V>> each = map.entrySet().iterator();
        if (!each.hasNext()) return null;
        Map.Entry<K, V> entry = new AbstractMap.SimpleImmutableEntry<K, V>(each.next());
        if (remove) each.remove();
        return entry;
    }
}
