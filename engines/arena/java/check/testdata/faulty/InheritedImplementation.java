class InheritedImplementation {
    static class Base { void run() { } }
    static class Derived extends Base implements Runnable { } // error override-access(run(), Runnable, public)
}
