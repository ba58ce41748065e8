class FinalLocals {
    void act(boolean b) {
        final int once;
        once = 1;
        once = 2; // error assign-final(once)
        final int looped;
        while (b) {
            looped = 1; // error assign-final(looped)
        }
        final int tried;
        try {
            tried = hashCode();
        } catch (RuntimeException e) {
            tried = 0; // error assign-final(tried)
        }
    }
}
