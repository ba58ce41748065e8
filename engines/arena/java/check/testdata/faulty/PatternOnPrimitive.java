import java.util.List;

class PatternOnPrimitive {
    record Point(int x, Integer y) { }

    void act(Object o, String s, int n, Point p) {
        switch (n) { case Integer i when i > 0 -> { } default -> { } } // error pattern-for-primitive(int, Integer)
    }
}
