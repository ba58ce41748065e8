import java.util.List;

class GenericCase {
    record Point(int x, Integer y) { }

    void act(Object o, String s, int n, Point p) {
        switch (o) { case List<String> l -> { } default -> { } } // error instanceof-generic
    }
}
