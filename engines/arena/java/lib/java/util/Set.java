package java.util;

/** Elements without repeats. */
public interface Set<E> extends Collection<E> {
    static <E> Set<E> of(E... elements) {
        Set<E> set = new LinkedHashSet<E>();
        for (E element : elements) {
            if (!set.add(Objects.requireNonNull(element))) throw new IllegalArgumentException("duplicate element: " + element);
        }
        return new ReadOnlySet<E>(set, true);
    }

    static <E> Set<E> copyOf(Collection<? extends E> elements) {
        Set<E> set = new LinkedHashSet<E>();
        for (E element : elements) set.add(Objects.requireNonNull(element));
        return new ReadOnlySet<E>(set, true);
    }
}
