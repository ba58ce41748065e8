class StaticContext {
    int count;
    void step() { }
    class Inner { }

    static void run() {
        count++; // error static-context(count)
        step();
        new Inner(); // error needs-outer(Inner, StaticContext)
        StaticContext.count = 1; // error needs-object(count, StaticContext)
    }

    static void call() { step(); } // error static-context(step())
    static Object self() { return this; } // error static-context(this)

    static class Nested {
        int read() { return count; } // error static-context(count)
    }
}
