package java.util;

/** Makes a Spliterator of an Iterator. */
public final class Spliterators {
    private Spliterators() {}

    public static <T> Spliterator<T> spliteratorUnknownSize(Iterator<? extends T> each, int characteristics) {
        return action -> {
            if (!each.hasNext()) return false;
            action.accept(each.next());
            return true;
        };
    }
}
