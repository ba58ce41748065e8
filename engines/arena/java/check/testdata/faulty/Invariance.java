import java.util.*;

class Invariance {
    void act(List<String> names) {
        List<Object> a = names; // error mismatch(List<String>, List<Object>)
        List<Number> b = new ArrayList<Integer>(); // error mismatch
        List<? extends Number> c = names; // error mismatch
        List<? super Object> d = names; // error mismatch
        names.add(1); // error bad-argument
        int n = names.get(0); // error string-for-number(int)
    }
}
