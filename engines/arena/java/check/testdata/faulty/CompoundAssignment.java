class CompoundAssignment {
    void act(int n, Integer i, boolean b, Object o) {
        n += 1.5;
        n += "1"; // error string-for-number(int)
        i += 1.5; // error mismatch(double, Integer)
        b += 1; // error bad-operands(+, boolean, int)
        o += "text";
    }
}
