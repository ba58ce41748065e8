class ArgumentTypes {
    void convert(int amount, String product) { }
    void sum(int... all) { }
    void small(byte b) { }

    void act() {
        convert("energy", 3); // error bad-argument(convert(int, String), int, String)
        convert(2.5, "energy"); // error lossy(double, int)
        sum(1, 2, true); // error bad-argument(sum(int...), int, boolean)
        small(1); // error lossy(int, byte)
        Math.max("a", "b"); // error no-overload
    }
}
