package java.util;

import java.io.Serializable;

/** A set of the constants of one enum, in their order. */
public final class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable, Serializable {
    private final EnumMap<E, Object> map;

    private EnumSet(Class<E> type) { map = new EnumMap<E, Object>(type); }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) { return new EnumSet<E>(type); }
    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) { return new EnumSet<E>(type).with(Arrays.asList(type.getEnumConstants())); }

    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        EnumSet<E> set = new EnumSet<E>(first.getDeclaringClass());
        set.add(first);
        return set.with(Arrays.asList(rest));
    }

    public static <E extends Enum<E>> EnumSet<E> range(E from, E to) {
        if (from.compareTo(to) > 0) throw new IllegalArgumentException(from + " > " + to);
        EnumSet<E> set = allOf(from.getDeclaringClass());
        set.removeIf(constant -> constant.compareTo(from) < 0 || constant.compareTo(to) > 0);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> others) {
        EnumSet<E> set = allOf(others.map.type);
        set.removeAll(others);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> others) {
        if (others instanceof EnumSet) return ((EnumSet<E>) others).clone();
        if (others.isEmpty()) throw new IllegalArgumentException("Collection is empty");
        return new EnumSet<E>(others.iterator().next().getDeclaringClass()).with(others);
    }

    private EnumSet<E> with(Collection<E> others) {
        addAll(others);
        return this;
    }

    public int size() { return map.size(); }
    public boolean contains(Object element) { return map.containsKey(element); }
    public boolean add(E element) { return map.put(element, "") == null; }
    public boolean remove(Object element) { return map.remove(element) != null; }
    public Iterator<E> iterator() { return map.keyIterator(); }
    public EnumSet<E> clone() { return new EnumSet<E>(map.type).with(this); }
}
