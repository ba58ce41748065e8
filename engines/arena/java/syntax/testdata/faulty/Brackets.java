class Brackets {
    void act(int[] a) {
        act(a; // error 14 missing-bracket
        if (a.length > (1 + 2) { // error 31 missing-bracket
            int b = a[0; // error 24 missing-bracket
        }
        act(a)); // error 15 extra-bracket
        if (true)) { // error 18 extra-bracket
            act(a);
        }
    }
}
