/** A compact constructor changes what is stored, and an accessor does not. */
public class RecordConstructors {
    record Range(int low, int high) {
        static int made;

        Range {
            if (low > high) {
                int kept = low;
                low = high;
                high = kept;
            }
            made++;
        }

        Range(int only) {
            this(only, only);
        }

        public int high() {
            return high + 100;
        }
    }

    public static void main(String[] args) {
        record Local(Range range, String... notes) { }
        Local local = new Local(new Range(5, 2), "a", "b");
        System.out.println(local.range() + " " + local.range().high() + " " + new Range(7) + " " + Range.made + " " + local.notes().length);
    }
}
