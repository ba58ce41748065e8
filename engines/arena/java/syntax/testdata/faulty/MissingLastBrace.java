class MissingLastBrace {
    void act() {
        act();
    } // error 6 missing-brace
