import java.util.*;

class Inference {
    void act(List<Object> things, List<String> names) {
        List<String> a = Arrays.asList(1, 2); // error mismatch
        List<Integer> b = new ArrayList<>(names); // error mismatch
        Collections.sort(things); // error bad-argument
        int c = Collections.max(names); // error string-for-number(int)
        Set<String> d = new ArrayList<>(); // error mismatch
    }
}
