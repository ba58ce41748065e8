class Unreachable {
    int afterReturn() {
        return 1;
        hashCode(); // error unreachable
    }

    void afterLoop() {
        while (true) { }
        hashCode(); // error unreachable
    }

    void afterBreak(int n) {
        switch (n) {
            case 1:
                return;
                break; // error unreachable
        }
        while (false) { n++; } // error unreachable
        if (false) { n++; }
    }
}
