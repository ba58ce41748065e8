class SeveralMistakes {
    int act(int rounds) {
        String s = rounds; // error value-for-string(int)
        drive(); // error unknown-method(drive, SeveralMistakes)
        int total = missing + 1; // error unknown-variable(missing)
        total += s.length() * missing;
        return total;
    }
}
