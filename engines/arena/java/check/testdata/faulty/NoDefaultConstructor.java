class NoDefaultConstructor {
    static class Base { Base(int n) { } }
    static class Implied extends Base { } // error no-default-constructor(Base, Base(int))
    static class Written extends Base {
        Written() { } // error no-default-constructor(Base, Base(int))
        Written(int n) { super(n); }
    }
}
