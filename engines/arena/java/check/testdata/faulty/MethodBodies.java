class MethodBodies {
    void a(); // error missing-body(a)
    abstract class B { abstract void b() { } } // error abstract-body(b)
    interface C { void c() { } } // error interface-body(c)
    class D { abstract void d(); } // error abstract-in-concrete(d, D)
}
