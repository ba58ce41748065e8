class MissingBraceInMethod {
    void act() {
        if (true) {
            act(); // error 19 missing-brace
        act();
    }

    void other() {
        act();
    }
}
