class MissingSemicolons {
    int steps = 0 // error 18 missing-semicolon
    void act() {
        steps++ // error 16 missing-semicolon
        act() // error 14 missing-semicolon
        if (steps > 3) { steps = 0 } // error 35 missing-semicolon
        while (true) {
            break // error 18 missing-semicolon
            act();
        }
        return // error 15 missing-semicolon
    }
}
