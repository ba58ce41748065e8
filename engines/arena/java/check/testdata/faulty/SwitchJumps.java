class SwitchJumps {
    int a(int n) { return switch (n) { case 1 -> { return 1; } default -> 2; }; } // error leaves-switch-expression(return)
    void b(int n) { for (;;) n = switch (n) { case 1 -> { continue; } default -> 2; }; } // error leaves-switch-expression(continue)
    void c(int n) { switch (n) { case 1: yield 1; } } // error yield-outside
    int d(int n) { return switch (n) { case 1 -> "one"; default -> 2; }; } // error string-for-number(int)
}
