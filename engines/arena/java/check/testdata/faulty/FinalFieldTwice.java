class FinalFieldTwice {
    final int size;

    FinalFieldTwice() {
        size = 1;
        this.size = 2; // error assign-final(size)
    }

    FinalFieldTwice(int n) {
        this();
        size = n; // error assign-final(size)
    }
}
