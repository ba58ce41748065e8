class ConstructorCalls {
    ConstructorCalls() {
        int n = 1;
        this(n); // error constructor-call-position
    }

    ConstructorCalls(int n) { }

    void act() {
        super(); // error constructor-call-position
    }
}
