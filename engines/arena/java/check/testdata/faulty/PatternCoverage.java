import java.util.List;

class PatternCoverage {
    sealed interface Shape { }
    record Circle(int radius) implements Shape { }
    record Square(int side) implements Shape { }
    enum Dot implements Shape { SMALL, LARGE }
    record Pair<T>(T left, T right) { }
    sealed static class Base { }
    final static class Only extends Base { }

    int act(Shape s, Pair<Shape> p, Object o, Base b, Dot d, List<Shape> all) {
        switch (s) { case Circle c -> { } case Dot dot -> { } } // error missing-case(Square)
        switch (s) { case Circle c -> { } case Square q -> { } case Dot.SMALL -> { } } // error missing-case(LARGE)
        switch (s) { case Circle c when c.radius() > 1 -> { } case Square q -> { } case Dot x -> { } } // error missing-case(Circle)
        switch (o) { case String text -> { } } // error missing-default
        switch (b) { case Only only -> { } } // error missing-default
        switch (d) { case null -> { } case SMALL -> { } } // error missing-case(LARGE)
        return switch (p) { // error missing-case(Pair(Square, Circle))
            case Pair(Circle c, Shape x) -> 1;
            case Pair(Dot c, var x) -> 2;
            case Pair(Square q, Square r) -> 3;
            case Pair(Shape q, Dot r) -> 4;
        };
    }
}
