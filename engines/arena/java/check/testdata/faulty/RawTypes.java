import java.util.*;

class RawTypes {
    void act(List raw) {
        String s = raw.get(0); // error needs-cast(Object, String)
        for (String t : raw) { } // error element-mismatch(Object, String)
        List<String> unchecked = raw;
    }
}
