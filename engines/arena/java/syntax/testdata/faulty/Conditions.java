class Conditions {
    void act(int a) {
        if a > 1 { // error 11 missing-parentheses
            act(1);
        } else {
            act(2);
        }
        if (a > 1) && (a < 5) { // error 20 condition-goes-on
            act(3);
        }
        while (a > 1 and a < 5) { // error 22 foreign-operator
            act(4);
        }
        if (a => 1) act(5); // error 15 foreign-operator
        if (a <> 1) act(6); // error 15 foreign-operator
    }
}
