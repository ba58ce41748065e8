class NotEnclosing {
    void act() {
        Object o = String.this; // error not-enclosing(String)
        Runnable.super.run(); // error no-super
    }
}
