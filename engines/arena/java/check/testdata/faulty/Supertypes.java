class Supertypes {
    class A extends Runnable { } // error extends-interface(Runnable)
    class B implements Object { } // error implements-class(Object)
    class C extends String { } // error extends-final(String)
    abstract class D implements Runnable, Runnable { } // error repeated-interface(Runnable)
    class E<T> extends T { } // error not-a-class(T)
}
