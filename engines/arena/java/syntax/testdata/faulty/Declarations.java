class Declarations {
    private count = 0; // error 13 missing-type
    int class = 1; // error 9 keyword-name
    int my steps = 2; // error 12 space-in-name
    void nothing; // error 5 void-variable
    public public int twice; // error 12 repeated-modifier
    var field = 1; // error 5 var-place
    java.util.List<> list; // error 19 diamond

    void act() {
        var a = 1, b = 2; // error 18 var-several
        var[] c = new int[1]; // error 9 var-array
    }
}
