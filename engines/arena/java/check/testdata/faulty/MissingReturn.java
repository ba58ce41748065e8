class MissingReturn {
    int empty() {
    } // error missing-return(int)

    boolean half(int n) {
        if (n > 0) return true;
        else if (n <= 0) return false;
    } // error missing-return(boolean)

    int looped(int[] all) {
        for (int n : all) return n;
    } // error missing-return(int)

    int endless() {
        while (true) { }
    }

    int left() {
        while (true) { break; }
    } // error missing-return(int)
}
