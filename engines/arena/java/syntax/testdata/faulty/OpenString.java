class OpenString {
    void act(String s) {
        act("links); // error 13 open-string
        act(s) // error 15 missing-semicolon
    }
}
