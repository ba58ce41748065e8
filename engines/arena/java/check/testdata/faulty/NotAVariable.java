class NotAVariable {
    void act(int n, int[] a) {
        n + 1 = 2; // error not-a-variable
        hashCode() = 3; // error not-a-variable
        a.length = 5; // error assign-length
        5++; // error not-a-variable
    }
}
