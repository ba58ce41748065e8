/** Many small calls: Fibonacci numbers, a search tree, and queens on a board. */
public class Recursion {
    private static class Node {
        final int key;
        Node left, right;

        Node(int key) { this.key = key; }
    }

    private static int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

    private Node insert(Node node, int key) {
        if (node == null) return new Node(key);
        if (key < node.key) node.left = insert(node.left, key);
        else node.right = insert(node.right, key);
        return node;
    }

    private int height(Node node) { return node == null ? 0 : 1 + Math.max(height(node.left), height(node.right)); }

    private int queens(int[] columns, int row) {
        if (row == columns.length) return 1;
        int ways = 0;
        next:
        for (int column = 0; column < columns.length; column++) {
            for (int r = 0; r < row; r++) {
                if (columns[r] == column || Math.abs(columns[r] - column) == row - r) continue next;
            }
            columns[row] = column;
            ways += queens(columns, row + 1);
        }
        return ways;
    }

    int round(int n) {
        Node root = null;
        for (int i = 0; i < 300; i++) root = insert(root, (n = n * 1103515245 + 12345) >>> 8);
        return fibonacci(19) + height(root) + queens(new int[6], 0);
    }
}
