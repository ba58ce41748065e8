class Var {
    void act() {
        var a; // error var-needs-value
        var b = null; // error var-needs-value
        var c = () -> 1; // error lambda-needs-type
        var d = d + 1; // error self-reference(d)
        var e = 1;
        e = "text"; // error string-for-number(int)
    }
}
