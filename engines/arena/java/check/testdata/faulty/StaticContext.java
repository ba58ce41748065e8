class StaticContext {
    int count;
    void step() { }
    class Inner { }

    static void run() {
        count++; // error static-context(count)
        step(); // error static-context(step())
        Object o = this; // error static-context(this)
        new Inner(); // error needs-outer(Inner, StaticContext)
        StaticContext.count = 1; // error needs-object(count, StaticContext)
    }

    static class Nested {
        int read() { return count; } // error static-context(count)
    }
}
