class PatternTwice {
    void act(Object o) {
        if (o instanceof String x || o instanceof Integer x) { } // error duplicate-variable(x)
    }
}
