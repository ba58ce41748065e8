class StrayCharacters {
    void act() {
        int a = 1; // error 12 invisible
        ​act(); // error 9 invisible
        a = a² + 1; // error 14 character
        # a comment in Python // error 9 foreign-comment
        int z�hler = 0; // error 14 garbled
    }
}
