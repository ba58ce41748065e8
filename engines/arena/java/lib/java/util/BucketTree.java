package java.util;

/**
 * An index over a crowded chain of a HashMap, ordered by hash and then, where
 * they allow it, by the keys. As in Java, a new entry follows its parent in
 * the chain, and the root goes first. Methods that reorder the chain return its head.
 */
final class BucketTree<K, V> extends RedBlackTree<HashMap.Node<K, V>, Object> {
    /** Returns on which side of entry a key lies, or 0 if that cannot be told. */
    private static int side(Object key, int hash, HashMap.Node<?, ?> entry) {
        if (hash != entry.hash) return hash < entry.hash ? -1 : 1;
        boolean comparable = key instanceof Comparable && entry.key != null && (Object) key.getClass() == entry.key.getClass();
        return comparable ? ((Comparable<Object>) key).compareTo(entry.key) : 0;
    }

    HashMap.Node<K, V> find(Object key, int hash) {
        Node<HashMap.Node<K, V>, Object> node = search(root, key, hash);
        return node == null ? null : node.key;
    }

    private Node<HashMap.Node<K, V>, Object> search(Node<HashMap.Node<K, V>, Object> node, Object key, int hash) {
        while (node != null) {
            HashMap.Node<K, V> entry = node.key;
            if (entry.hash == hash && Objects.equals(key, entry.key)) return node;
            int side = side(key, hash, entry);
            Node<HashMap.Node<K, V>, Object> found = side == 0 ? search(node.right, key, hash) : null;
            if (found != null) return found;
            node = side > 0 ? node.right : node.left;
        }
        return null;
    }

    /** Indexes entry, and returns the entry that it was hung under. */
    private HashMap.Node<K, V> index(HashMap.Node<K, V> entry) {
        Node<HashMap.Node<K, V>, Object> parent = null;
        boolean higher = false;
        for (Node<HashMap.Node<K, V>, Object> node = root; node != null; node = node.child(higher)) {
            int side = side(entry.key, entry.hash, node.key);
            higher = side != 0 ? side > 0 : System.identityHashCode(entry.key) > System.identityHashCode(node.key.key);
            parent = node;
        }
        attach(parent, higher, entry, null);
        return parent == null ? null : parent.key;
    }

    HashMap.Node<K, V> addChain(HashMap.Node<K, V> head) {
        for (HashMap.Node<K, V> entry = head; entry != null; entry = entry.next) index(entry);
        return withRootFirst(head);
    }

    HashMap.Node<K, V> add(HashMap.Node<K, V> head, HashMap.Node<K, V> entry) {
        HashMap.Node<K, V> parent = index(entry);
        entry.next = parent.next;
        parent.next = entry;
        return withRootFirst(head);
    }

    /** Looks for the very entry, not for its key, which may have changed since it was added. */
    void remove(HashMap.Node<K, V> entry) {
        Node<HashMap.Node<K, V>, Object> node = search(root, entry.key, entry.hash);
        if (node == null || node.key != entry) {
            for (node = root.outermost(false); node.key != entry; ) node = node.neighbour(true);
        }
        delete(node);
    }

    boolean isSmall() { return root.right == null || root.left == null || root.left.left == null; }

    HashMap.Node<K, V> withRootFirst(HashMap.Node<K, V> head) {
        if (head != root.key) root.key.next = HashMap.without(head, root.key);
        return root.key;
    }
}
