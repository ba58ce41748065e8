class PatternOrder {
    record Box(Object content) { }

    void act(Object o, Integer n, String s) {
        switch (o) { case CharSequence c -> { } case String t -> { } default -> { } } // error case-dominated(CharSequence c)
        switch (o) { case Box(var x) -> { } case Box(String t) -> { } default -> { } } // error case-dominated(Box(var x))
        switch (n) { case Integer i -> { } case 1 -> { } } // error case-dominated(Integer i)
        switch (s) { default -> { } case null -> { } } // error case-after-default
        switch (s) { case null, default -> { } case "a" -> { } } // error case-after-default
        switch (o) { case Object x -> { } default -> { } } // error default-never-reached(Object x)
    }
}
