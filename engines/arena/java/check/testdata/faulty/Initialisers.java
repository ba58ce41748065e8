class Initialisers {
    static { throw new IllegalStateException(); } // error initializer-never-ends
}
