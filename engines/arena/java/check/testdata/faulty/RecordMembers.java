class RecordMembers {
    record A(int x) { int x() { return x; } } // error record-accessor(x, int)
    record B(int x) { B() { } } // error record-constructor
    public record C(int x) { C { } } // error record-constructor-access(C)
    record D(int x) { D(int y) { this.x = y; } } // error record-canonical(D)
    record E(int x) { void grow() { x++; } } // error assign-final(x)
}
