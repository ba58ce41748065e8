class GuardedTooLate {
    record Box(Object content) { }

    void act(Object o, Integer n, String s) {
        switch (o) { case Box b -> { } case Box b when b.content() != null -> { } default -> { } } // error case-dominated
    }
}
