class MisspeltClass {
    void act() {
        string s = "a"; // error misspelt-class(string, String)
        s.length();
        bool b = true; // error misspelt-class(bool, boolean)
        Kompass k = null; // error unknown-class(Kompass)
        Int i = 3; // error misspelt-class(Int, int)
    }
}
