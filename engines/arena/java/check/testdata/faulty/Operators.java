class Operators {
    void act(int n, boolean b, String s, double d) {
        b = !n; // error bad-operand(!, int)
        n = -b; // error bad-operand(-, boolean)
        s++; // error bad-operand(++, String)
        s = s - 1; // error bad-operands(-, String, int)
        b = n && b; // error bad-operands(&&, int, boolean)
        d = d << 1; // error bad-operands(<<, double, int)
        d = d ^ 2; // error bad-operands(^, double, int)
        b = 0 < n < 9; // error chained-comparison
        b = s < "z"; // error ordering-strings(<)
    }
}
