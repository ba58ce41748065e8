class FinalFields {
    static final int LIMIT = 3;
    final int size;

    FinalFields() {
        size = 1;
    }

    void act() {
        LIMIT = 4; // error assign-final(LIMIT)
        size++; // error assign-final(size)
        Math.PI = 3; // error assign-final(PI)
    }
}
