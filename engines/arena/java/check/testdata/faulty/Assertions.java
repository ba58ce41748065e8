class Assertions {
    void act() {
        int n;
        assert n > 0; // error unassigned(n)
        int m;
        assert (m = 1) > 0;
        m++; // error unassigned(m)
    }
}
