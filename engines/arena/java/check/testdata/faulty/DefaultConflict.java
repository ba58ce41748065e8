class DefaultConflict {
    interface A { default void run() { } }
    interface B { default void run() { } }
    class C implements A, B { } // error default-conflict
    class D implements A, B { public void run() { A.super.run(); } }
}
