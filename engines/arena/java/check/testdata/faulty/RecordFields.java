class RecordFields {
    record A(int x) { int y; } // error record-field
    record B(int x) { { } } // error initializer-not-allowed(B)
}
