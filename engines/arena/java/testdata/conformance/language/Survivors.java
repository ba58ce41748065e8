import java.util.function.*;

/** Live objects come through many collections unharmed, wherever they are held. */
public class Survivors {
    static class Node {
        final long key;
        final String label;
        Node left, right;

        Node(long key) {
            this.key = key;
            label = "n" + key;
        }
    }

    static Node root;

    static Node insert(Node at, long key) {
        if (at == null) return new Node(key);
        int[] litter = new int[(int) (key % 97)];
        if (key < at.key) at.left = insert(at.left, key);
        else at.right = insert(at.right, key);
        return at;
    }

    static long digest(Node at) {
        return at == null ? 1 : (digest(at.left) * 31 + at.label.hashCode()) * 31 + digest(at.right);
    }

    public static void main(String[] args) {
        Object[] kept = new Object[64];
        int[] hashed = new int[1];
        int hash = hashed.hashCode();
        long key = 1;
        for (int i = 0; i < 3000; i++) {
            key = key * 48271 % 2147483647;
            root = insert(root, key);
            String text = "k" + key;
            Supplier<String> held = () -> text;
            kept[i % 64] = i % 5 == 0 ? new long[i] : held;
        }
        System.out.println(digest(root) + " " + ((Supplier<?>) kept[3]).get() + " " + (hash == hashed.hashCode()));
    }
}
