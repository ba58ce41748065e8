public class LoopSlips {
    void count() {
        for (i = 0; i < 3; i++) { } // error unknown-variable(i)
        for (i = 0; i < 5; i++) { } // error unknown-variable(i)
    }
}
