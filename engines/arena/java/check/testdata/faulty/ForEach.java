import java.util.*;

class ForEach {
    void act(int n, String text, Map<String, Integer> map, double[] reals) {
        for (int i : n) { } // error not-iterable(int)
        for (char c : text) { } // error iterate-through(String, toCharArray)
        for (String key : map) { } // error iterate-through(Map<String, Integer>, entrySet)
        for (int i : reals) { } // error element-mismatch(double, int)
    }
}
