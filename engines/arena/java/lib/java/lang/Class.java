package java.lang;

/** The name and the kinship of a class. There is no reflection beyond that. */
public final class Class<T> {
    private int number; // The machine sets this: which class the object stands for.

    private Class() {}

    public native String getName();
    public native String getSimpleName();
    public native boolean isInstance(Object object);
    public native boolean isAssignableFrom(Class<?> other);
    public native boolean isInterface();
    public native boolean isArray();
    public native boolean isEnum();
    public native boolean isPrimitive();
    public native Class<? super T> getSuperclass();
    public native Class<?> getComponentType();
    native Object[] enumValues();

    public T[] getEnumConstants() { return isEnum() ? (T[]) enumValues() : null; }
    public boolean isRecord() { return (Object) getSuperclass() == Record.class; }
    public String getTypeName() { return isArray() ? getComponentType().getTypeName() + "[]" : getName(); }

    public T cast(Object object) {
        if (object != null && !isInstance(object)) {
            throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + getName());
        }
        return (T) object;
    }

    public String toString() { return (isInterface() ? "interface " : isPrimitive() ? "" : "class ") + getName(); }

    /** A local or anonymous class has none. Its name has a number after a dollar sign. */
    public String getCanonicalName() {
        if (!isArray()) return getName().matches(".*\\$(\\d|\\$Lambda).*") ? null : getName().replace('$', '.');
        String element = getComponentType().getCanonicalName();
        return element == null ? null : element + "[]";
    }

    public String getPackageName() {
        if (isArray()) return getComponentType().getPackageName();
        return isPrimitive() ? "java.lang" : getName().substring(0, Math.max(getName().lastIndexOf('.'), 0));
    }

    public boolean isAnonymousClass() { return getSimpleName().isEmpty(); }
}
