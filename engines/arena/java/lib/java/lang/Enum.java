package java.lang;

import java.io.Serializable;
import java.util.Objects;

/** The base of all enums. The compiler sets the fields before a constructor runs. */
public abstract class Enum<E extends Enum<E>> implements Comparable<E>, Serializable {
    private String name;
    private int ordinal;

    protected Enum() {}

    public final String name() { return name; }
    public final int ordinal() { return ordinal; }
    public String toString() { return name; }
    public final boolean equals(Object other) { return this == other; }
    public final int hashCode() { return System.identityHashCode(this); }

    public final int compareTo(E other) {
        Enum<?> that = other;
        if (getClass() != that.getClass() && (Object) getDeclaringClass() != that.getDeclaringClass()) {
            throw new ClassCastException();
        }
        return ordinal - that.ordinal;
    }

    public final Class<E> getDeclaringClass() {
        Class<?> own = getClass();
        Class<?> parent = own.getSuperclass();
        return (Class<E>) ((Object) parent == Enum.class ? own : parent);
    }

    public static <T extends Enum<T>> T valueOf(Class<T> type, String name) {
        Objects.requireNonNull(name, "Name is null");
        for (T constant : type.getEnumConstants()) {
            if (constant.name().equals(name)) return constant;
        }
        throw new IllegalArgumentException("No enum constant " + type.getName().replace('$', '.') + "." + name);
    }
}
