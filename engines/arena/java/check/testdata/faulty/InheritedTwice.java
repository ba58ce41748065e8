class InheritedTwice {
    abstract class A implements Comparable<A> { }
    abstract class B extends A implements Comparable<B> { } // error inherited-twice
}
