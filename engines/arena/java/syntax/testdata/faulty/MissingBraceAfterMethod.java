class MissingBraceAfterMethod {
    void act() {
        act(); // error 15 missing-brace

    public void other() {
        act();
    }
}
