class CapitalKeywords {
    Public void act() { // error 5 keyword-spelling
        act();
    }

    void other(int a) {
        If (a > 1) { // error 9 keyword-spelling
            act();
        } else {
            act();
        }
        For (int i = 0; i < 3; i++) act(); // error 9 keyword-spelling
        if (a > 1) {
            act();
        } elseif (a > 0) { // error 11 keyword-spelling
            act();
        }
    }
}
