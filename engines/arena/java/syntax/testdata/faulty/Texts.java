class Texts {
    void act(String s) {
        act('links'); // error 13 long-char
        char c = ''; // error 18 empty-char
        act("C:\data"); // error 16 escape
        act("a" s); // error 16 missing-operator
        s = """abc"""; // error 13 text-block-start
    }
}
