class Else {
    void act(int a) {
        if (a > 1)
            act(1);
            act(2);
        else { // error 9 else-without-if
            act(3);
        }
        if (a > 1); { // error 19 semicolon-before-body
            act(4);
        } else (a < 1) { // error 16 else-condition
            act(5);
        }
        if (a > 1) {
            act(6);
        }; else { // error 10 semicolon-before-else
            act(7);
        }
    }
}
