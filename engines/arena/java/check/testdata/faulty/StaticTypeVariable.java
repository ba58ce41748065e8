class StaticTypeVariable<T> {
    static T last; // error static-type-variable(T)
    static <T> T same(T t) { return t; }
}
