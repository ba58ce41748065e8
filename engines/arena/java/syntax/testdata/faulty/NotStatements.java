class NotStatements {
    void act(int a) {
        act; // error 9 name-as-statement
        a == 3; // error 9 comparison-as-statement
        a + 1; // error 9 not-a-statement
        act // error 9 name-as-statement
        act(1);
        act(int a); // error 13 type-in-call
        a = ; // error 13 expected-value
    }
}
