class Numbers {
    void act() {
        int a = 2147483648; // error 17 int-range
        long b = 10000000000; // error 18 int-range
        long c = 9223372036854775808L; // error 18 long-range
        int d = 09; // error 17 octal
        int 2ter = 0; // error 13 number
        float f = 1e50f; // error 19 float-range
        double g = 3,5; // error 21 decimal-comma
        int h = 1_; // error 17 number
    }
}
