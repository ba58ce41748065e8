class SuperAbstract {
    abstract class A { abstract void run(); }
    class B extends A {
        void run() { super.run(); } // error super-abstract(run(), A)
    }
}
