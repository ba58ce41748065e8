class BeforeSuper {
    int size;
    BeforeSuper(int n) { }
    BeforeSuper() {
        this(size); // error before-super(size)
    }
    BeforeSuper(String s) {
        this(hashCode()); // error before-super(hashCode())
    }
}
