class PatternScope {
    void act(Object o) {
        if (o instanceof String first || first.isEmpty()) { } // error unknown-variable(first)
        if (o instanceof String second) { } else { second.length(); } // error unknown-variable(second)
        if (!(o instanceof String third)) { }
        third.length(); // error unknown-variable(third)
        if (!(o instanceof String kept)) return;
        String kept = ""; // error duplicate-variable(kept)
    }
}
