class Cycles extends Cycles { } // error cyclic(Cycles)
interface A extends B { } interface B extends A { } // error cyclic
class Bound<T extends T> { } // error cyclic(T)
