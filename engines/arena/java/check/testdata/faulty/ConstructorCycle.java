class ConstructorCycle {
    ConstructorCycle() { this(1); } ConstructorCycle(int n) { this(); } // error constructor-cycle
}
