class Warnings {
    void act(String given, int n) {
        String built = "a" + n;
        boolean b = built == "a1"; // warning string-identity
        b = given.substring(1) != "x"; // warning string-identity
        b = given == "vorne";
        b = built == null;
        b = built.intern() == "a1";
        if (b); // warning empty-if
        if (b); else n++;
    }
}
