class MethodHeads {
    public act() { // error 12 missing-result
    }

    void first { // error 15 missing-parentheses
    }

    void second(); // error 18 semicolon-before-body
    {
    }

    void third(int x, y) { // error 23 parameter
    }

    void turn around() { // error 15 space-in-name
    }

    void fourth(int... a, int b) { // error 17 varargs-last
    }
}
