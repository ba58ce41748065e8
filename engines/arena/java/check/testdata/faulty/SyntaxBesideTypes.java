public class SyntaxBesideTypes {
    final int size;
    int steps = 0 // error java.syntax.missing-semicolon

    SyntaxBesideTypes() {
        size = 3 +; // error java.syntax.expected-value
    }

    int damaged() {
        int n = (1; // error java.syntax.missing-bracket
        return n +* 2; // error java.syntax.expected-value
    }

    void halfTyped() {
        int n = dama // error java.syntax.missing-semicolon
    }

    void whole() {
        steps = damaged() // error java.syntax.missing-semicolon
        Steps++; // error misspelt-variable(Steps, steps)
        boolean done = size; // error mismatch(int, boolean)
    }
}
