class NullTwice {
    record Box(Object content) { }

    void act(Object o, Integer n, String s) {
        switch (s) { case null -> { } case null, default -> { } } // error duplicate-case(null)
    }
}
