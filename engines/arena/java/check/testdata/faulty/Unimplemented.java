class Unimplemented {
    class A implements Runnable { } // error unimplemented(A, run(), Runnable)
    class B implements Comparable<B> { // error unimplemented
        public int compareTo(String other) { return 0; }
    }
    Object c = new Runnable() { }; // error unimplemented(Runnable, run(), Runnable)
    enum D { X { void f() { } }, Y { }; abstract void f(); } // error unimplemented
}
