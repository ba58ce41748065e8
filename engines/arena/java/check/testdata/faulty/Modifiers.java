private class Modifiers { // error modifier-not-allowed(private)
    public private int a; // error modifier-conflict(public private)
    abstract int b; // error modifier-not-allowed(abstract)
    static Modifiers() { } // error modifier-not-allowed(static)
    abstract final class C { } // error modifier-conflict(abstract final)
    interface D { protected void run(); } // error modifier-not-allowed(protected)
    enum E { A; public E() { } } // error modifier-not-allowed(public)
}
