/** Variable arguments become an array, unless they already are one. */
public class VariableArguments {
    static String count(Object... all) {
        return all == null ? "null" : all.length + all.getClass().getSimpleName();
    }

    static double mean(int first, double... rest) {
        double sum = first;
        for (double d : rest) sum += d;
        return sum / (rest.length + 1);
    }

    @SafeVarargs
    static <T> T[] of(T... all) {
        return all;
    }

    public static void main(String[] args) {
        System.out.println(count() + " " + count(1, "a") + " " + count((Object[]) null) + " " + count((Object) null));
        System.out.println(count(new int[3]) + " " + count((Object[]) new String[3]) + " " + mean(1) + " " + mean(1, 2, 'c', 4f));
        System.out.println(of("a", "b").getClass().getSimpleName() + " " + of(1, 2)[1]);
    }
}
