class Conditions {
    void act(int n, String s) {
        if (n) { } // error not-a-condition(int)
        if (n = 5) { } // error assignment-as-condition
        while (s) { } // error not-a-condition(String)
        int m = n ? 1 : 2; // error not-a-condition(int)
    }
}
