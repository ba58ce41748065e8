class ArgumentCount {
    void turn(String direction) { }

    void act() {
        turn(); // error argument-count(turn(String), 1, 0)
        turn("left", 2); // error argument-count(turn(String), 1, 2)
        new ArgumentCount(1); // error argument-count(ArgumentCount(), 0, 1)
    }
}
