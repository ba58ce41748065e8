class Switches {
    void act(int a, Object o) {
        switch (a) {
            case 1 -> act(1, o);
            case 2: act(2, o); // error 13 mixed-cases
        }
        switch (a) {
            act(3, o); // error 13 expected-case
            case 1 // error 19 expected
                act(4, o);
        }
        switch (a) {
            case 1 -> return; // error 23 arrow-body
        }
        switch (o) {
            case String s, Integer i -> act(5, s); // error 28 pattern-in-list
            case null, 1 -> act(5, o); // error 24 null-in-list
            case 1 when a > 0 -> act(5, o); // error 20 guard-without-pattern
            case Point(int, int y) -> act(5, o); // error 27 pattern-name
            case Point when a > 0 -> act(5, o); // error 23 pattern-name
            default -> act(6, o);
        }
        case 3: act(7, o); // error 9 without-switch
    }
}
