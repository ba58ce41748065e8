class TypeBounds {
    class Sorted<T extends Comparable<T>> { }
    Sorted<String> a;
    Sorted<Object> b; // error type-argument-bound(Object, Comparable<Object>)

    static <T extends Number> T first(T t) { return t; }
    void act() {
        first("text"); // error bad-argument
        TypeBounds.<String>first("text"); // error bad-type-arguments
    }
}
