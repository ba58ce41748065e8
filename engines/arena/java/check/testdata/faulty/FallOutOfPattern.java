class FallOutOfPattern {
    record Box(Object content) { }

    void act(Object o, Integer n, String s) {
        switch (o) { case Integer i: default: act(o, n, s); } // error falls-into-pattern
    }
}
