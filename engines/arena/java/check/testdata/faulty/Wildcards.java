import java.util.*;

class Wildcards {
    void act(List<? extends Number> source, List<? super Integer> sink) {
        source.add(1); // error bad-argument
        sink.add(1);
        Integer i = sink.get(0); // error needs-cast
        Object o = new ArrayList<?>(); // error wildcard-here
    }
}
