class SwitchCoverage {
    enum Side { LEFT, RIGHT }

    int a(int n) { return switch (n) { case 1 -> 1; }; } // error missing-default
    int b(Side s) { return switch (s) { case LEFT -> 1; }; } // error missing-case(RIGHT)
    int c(int n) { return switch (n) { case 1 -> { n++; } default -> 2; }; } // error missing-yield
}
