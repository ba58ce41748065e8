class AmbiguousCall {
    void f(int a, long b) { }
    void f(long a, int b) { }
    void g(String s) { }
    void g(Integer i) { }

    void act() {
        f(1, 1); // error ambiguous-call(f(int, long), f(long, int))
        g(null); // error ambiguous-call(g(String), g(Integer))
    }
}
