import java.util.*;

class LambdaChain {
    void act(List<String> names) {
        names.sort(Comparator.comparing(s -> s.length()).reversed()); // error unknown-method(length, Object)
    }
}
