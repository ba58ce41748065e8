import java.util.List;

class PatternTypes {
    record Point(int x, Integer y) { }

    void act(Object o, String s, int n, Point p) {
        boolean b = o instanceof Point(int x); // error component-count(Point, 2, 1)
        b = o instanceof Point(long x, Integer y); // error component-type(int, long)
        b = o instanceof Point(int x, int y); // error component-type(Integer, int)
        b = o instanceof Point(int x, String y); // error never-instance(Integer, String)
        b = o instanceof Point(int x, Integer x); // error duplicate-variable(x)
        b = o instanceof String(int x); // error not-a-record(String)
        switch (s) { case Integer i -> { } default -> { } } // error never-instance(String, Integer)
        switch (o) { case Point -> { } default -> { } } // error case-needs-name(Point)
        switch (o) { case "a" -> { } default -> { } } // error case-needs-pattern(Object)
        switch (n) { case null -> { } default -> { } } // error mismatch
        switch (o) { case String t when false -> { } default -> { } } // error guard-never-true
        switch (o) { case String t when t.length() -> { } default -> { } } // error not-a-condition(int)
    }
}
