/** Small values share their boxes, and null cannot be unboxed. */
public class BoxIdentity {
    public static void main(String[] args) {
        for (int n : new int[] {-129, -128, 0, 127, 128}) {
            Integer a = n, b = n;
            Long c = (long) n, d = (long) n;
            Character e = (char) n, f = (char) n;
            Short g = (short) n, h = (short) n;
            System.out.println((a == b) + " " + (c == d) + " " + (e == f) + " " + (g == h) + " " + a.equals(b) + " " + a.equals(c) + " " + (a <= b));
        }
        Integer count = 127, before = count++;
        count += count;
        Double half = 0.5;
        half *= count;
        Boolean yes = count > 0, also = true;
        Long big = Long.MIN_VALUE;
        big--;
        System.out.println(count + " " + before + " " + half + " " + (yes == also) + " " + big);
        Integer none = null;
        try {
            count = yes ? none : 0;
        } catch (NullPointerException e) {
            System.out.println(e.getMessage());
        }
    }
}
