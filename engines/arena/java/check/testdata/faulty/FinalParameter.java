class FinalParameter {
    void act(final int n) {
        final int limit = 3;
        limit++; // error assign-final(limit)
        n = 1; // error assign-final(n)
    }
}
