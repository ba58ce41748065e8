class Enums {
    enum Side {
        LEFT // error 13 expected
        RIGHT,
        FRONT // error 14 missing-semicolon

        int turns;
    }
}
