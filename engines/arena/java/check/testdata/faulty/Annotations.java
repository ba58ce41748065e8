class Annotations {
    @override public String toString() { return ""; } // error misspelt-class(override, Override)
    @String void act() { } // error not-an-annotation(String)
}
