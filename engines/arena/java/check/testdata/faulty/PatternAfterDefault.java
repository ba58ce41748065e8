class PatternAfterDefault {
    record Box(Object content) { }

    void act(Object o, Integer n, String s) {
        switch (o) { default -> { } case String t -> { } } // error case-after-default
    }
}
