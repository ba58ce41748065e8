class Jumps {
    void a(boolean b) { if (b) break; } // error break-outside
    void b(int n) { switch (n) { case 1: continue; } } // error continue-outside
    void c() { while (true) { break outer; } } // error unknown-label(outer)
    void d() { block: { continue block; } } // error continue-outside
    void e() { x: for (;;) { x: for (;;) { } } } // error duplicate-label(x)
}
