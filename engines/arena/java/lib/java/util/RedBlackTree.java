package java.util;

/**
 * The shape of a balanced search tree. Its users do the searching. No red
 * node has a red child, and all paths down have equally many black nodes.
 */
class RedBlackTree<K, V> {
    Node<K, V> root;
    int size, modCount;

    static final class Node<K, V> extends Pairing<K, V> {
        Node<K, V> parent, left, right;
        boolean red;

        Node<K, V> child(boolean higher) { return higher ? right : left; }

        Node<K, V> outermost(boolean higher) {
            Node<K, V> node = this;
            for (Node<K, V> below; (below = higher ? node.right : node.left) != null; ) node = below;
            return node;
        }

        /** Returns the next node in one direction, or null. */
        Node<K, V> neighbour(boolean higher) {
            Node<K, V> node = higher ? right : left;
            if (node != null) return node.outermost(!higher);
            for (node = this; node.parent != null && node == (higher ? node.parent.right : node.parent.left); ) node = node.parent;
            return node.parent;
        }
    }

    private static boolean isRed(Node<?, ?> node) { return node != null && node.red; }

    private void hang(Node<K, V> parent, boolean higher, Node<K, V> node) {
        if (parent == null) root = node;
        else if (higher) parent.right = node;
        else parent.left = node;
        if (node != null) node.parent = parent;
    }

    private void substitute(Node<K, V> old, Node<K, V> node) { hang(old.parent, old.parent != null && old == old.parent.right, node); }

    /** Lets the child on one side take the place of node. */
    private void lift(Node<K, V> node, boolean higher) {
        Node<K, V> child = node.child(higher);
        hang(node, higher, child.child(!higher));
        substitute(node, child);
        hang(child, !higher, node);
    }

    /** Adds a leaf on a free side of parent, which is null in an empty tree. */
    final void attach(Node<K, V> parent, boolean higher, K key, V value) {
        Node<K, V> node = new Node<K, V>();
        node.key = key;
        node.value = value;
        node.red = true;
        hang(parent, higher, node);
        size++;
        modCount++;
        while ((parent = node.parent) != null && parent.red) {
            Node<K, V> grandparent = parent.parent;
            boolean side = parent == grandparent.right;
            Node<K, V> uncle = grandparent.child(!side);
            grandparent.red = true;
            if (isRed(uncle)) {
                parent.red = uncle.red = false;
                node = grandparent;
                continue;
            }
            if (node != parent.child(side)) {
                lift(parent, !side);
                parent = node;
            }
            parent.red = false;
            lift(grandparent, side);
            break;
        }
        root.red = false;
    }

    /** Removes the content of node. If it has two children, it stays and takes that of its higher neighbour. */
    final void delete(Node<K, V> node) {
        size--;
        modCount++;
        if (node.left != null && node.right != null) {
            Node<K, V> heir = node.right.outermost(false);
            node.key = heir.key;
            node.value = heir.value;
            node = heir;
        }
        Node<K, V> child = node.left != null ? node.left : node.right;
        if (child != null) child.red = false;
        else if (!node.red) addBlack(node);
        substitute(node, child);
    }

    /** Makes the paths through node one black node longer than the others. */
    private void addBlack(Node<K, V> node) {
        while (node != root && !node.red) {
            Node<K, V> parent = node.parent;
            boolean far = node == parent.left;
            Node<K, V> sibling = parent.child(far);
            if (sibling.red) {
                sibling.red = false;
                parent.red = true;
                lift(parent, far);
                sibling = parent.child(far);
            }
            if (!isRed(sibling.left) && !isRed(sibling.right)) {
                sibling.red = true;
                node = parent;
                continue;
            }
            if (!isRed(sibling.child(far))) {
                lift(sibling, !far);
                sibling = parent.child(far);
            }
            sibling.red = parent.red;
            parent.red = sibling.child(far).red = false;
            lift(parent, far);
            return;
        }
        node.red = false;
    }
}
