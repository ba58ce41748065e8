class BraceAndSemicolon {
    void act() {
        int a = 1 // error 18 missing-semicolon
        if (a > 0) {
            act(); // error 19 missing-brace
    }

    void other() {
        act() // error 14 missing-semicolon
    }
}
