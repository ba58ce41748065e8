import java.util.*;

class Indexing {
    void act(String s, List<String> list, int n, int[] a) {
        char c = s[0]; // error index-instead-of-call(String, charAt)
        String t = list[0]; // error index-instead-of-call(List<String>, get)
        n[0] = 1; // error not-an-array(int)
        a[0][1] = 1; // error not-an-array(int)
        a["0"] = 1; // error string-for-number(int)
    }
}
