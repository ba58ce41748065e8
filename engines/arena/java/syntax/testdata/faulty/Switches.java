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
            case String s -> act(5, s); // error 18 newer-java
            default -> act(6, o);
        }
        case 3: act(7, o); // error 9 without-switch
    }
}
