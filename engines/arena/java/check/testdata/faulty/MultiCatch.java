class MultiCatch {
    void act() {
        try {
            hashCode();
        } catch (NumberFormatException | IllegalArgumentException e) { // error already-caught
        }
        try {
            hashCode();
        } catch (ArithmeticException | NullPointerException e) {
            e = null; // error assign-final(e)
        }
    }
}
