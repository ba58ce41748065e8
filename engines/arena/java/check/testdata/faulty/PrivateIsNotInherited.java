class PrivateIsNotInherited {
    static class Base { private int level; }

    static class Derived extends Base {
        int own() { return super.level; }
        int of(Derived other) { return other.level; } // error private(level, Base)
    }
}
