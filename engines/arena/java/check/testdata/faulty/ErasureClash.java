import java.util.*;

class ErasureClash {
    static class Base { void add(List<String> all) { } }
    static class Derived extends Base {
        void add(List<Integer> all) { } // error erasure-clash
    }
}
