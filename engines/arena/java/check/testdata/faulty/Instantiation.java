import java.util.*;

class Instantiation {
    abstract static class Shape { }
    enum Side { LEFT }

    Object a = new Shape(); // error new-abstract(Shape)
    Object b = new List<String>(); // error new-interface(List)
    Object c = new Side(); // error new-enum(Side)
    Object d = new String() { }; // error extends-final(String)
    Object e = this.new Shape() { }; // error not-inner(Shape)
}
