class FallIntoPattern {
    record Box(Object content) { }

    void act(Object o, Integer n, String s) {
        switch (o) { case Integer i: act(o, i, s); case String t: act(o, n, t); default: } // error falls-into-pattern
    }
}
