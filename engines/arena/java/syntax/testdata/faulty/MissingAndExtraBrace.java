class MissingAndExtraBrace {
    void act() {
        for (;;) {
            act(); // error 19 missing-brace
    }

    void other() {
        act();
        } // error 9 extra-brace
    }
}
