class CaseLabels {
    void act(int n, int other, String s) {
        switch (n) {
            case 2:
            case 1 + 1: // error duplicate-case(1 + 1)
            case other: // error case-not-constant
            default:
            default: // error duplicate-case(default)
        }
        switch (s) {
            case "a", "a" -> { } // error duplicate-case("a")
        }
    }
}
