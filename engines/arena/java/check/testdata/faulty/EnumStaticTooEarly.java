enum EnumStaticTooEarly {
    A;
    static int count;
    static final int LIMIT = 3;
    EnumStaticTooEarly() {
        count = LIMIT; // error enum-static-too-early(count)
    }
}
