class Loops {
    void act(int[] a) {
        for (int i = 0, i < 3, i++) { // error 26 for-clauses
            act(a);
        }
        for (int i = 0; i < 3) { // error 30 for-clauses
            act(a);
        }
        for (x : a) act(a); // error 14 missing-type
        do {
            act(a);
        } // error 10 do-without-while
        while2();
        while (true) int b = 1; // error 22 declaration-as-body
    }
}
