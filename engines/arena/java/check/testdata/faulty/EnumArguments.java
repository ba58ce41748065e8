enum EnumArguments {
    NORTH(0, -1),
    EAST(1); // error argument-count
    EnumArguments(int dx, int dy) { }
}
