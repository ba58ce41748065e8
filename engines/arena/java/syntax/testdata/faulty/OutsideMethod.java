class OutsideMethod {
    int a;
    act(); // error 5 outside-method
    a = 3;
    if (a > 1) {
        act();
    }

    void act() {
        void inner() { // error 9 method-in-method
            act();
        }
    }
}
