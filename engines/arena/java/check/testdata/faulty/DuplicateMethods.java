import java.util.*;

class DuplicateMethods {
    void act() { }
    int act() { return 1; } // error duplicate-method(act())
    void add(List<String> a) { }
    void add(List<Integer> a) { } // error duplicate-method
    DuplicateMethods() { }
    DuplicateMethods() { } // error duplicate-method
}
