/** Records compare, hash and print by their components. */
public class RecordMembers {
    record All(boolean z, byte b, char c, short s, int i, long l, float f, double d, String t) { }

    record Empty() { }

    record Pair<A, B>(A first, B second) { }

    public static void main(String[] args) {
        All a = new All(true, (byte) -1, 'c', (short) 2, 3, 1L << 40, 0.5f, Double.NaN, null);
        All b = new All(true, (byte) -1, 'c', (short) 2, 3, 1L << 40, 0.5f, Double.NaN, null);
        System.out.println(a + " " + a.hashCode() + " " + a.equals(b) + " " + a.equals(null) + " " + a.equals("a") + " " + a.l());
        System.out.println(new Empty() + " " + new Empty().hashCode() + " " + new Empty().equals(new Empty()));
        Pair<String, Pair<Integer, Double>> p = new Pair<>("x", new Pair<>(1000, 0.0));
        System.out.println(p + " " + p.hashCode() + " " + p.equals(new Pair<>("x", new Pair<>(1000, 0.0))) + " " + p.second().equals(new Pair<>(1000, -0.0)));
    }
}
