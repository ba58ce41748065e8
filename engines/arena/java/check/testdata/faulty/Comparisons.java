class Comparisons {
    void act(int n, String s, Object o, Integer i, Long l) {
        boolean b = n == s; // error incomparable(int, String)
        b = n == true; // error incomparable(int, boolean)
        b = s.charAt(0) == "a"; // error string-versus-char
        b = i == l; // error incomparable(Integer, Long)
        b = n == null; // error incomparable(int, null)
        b = i == n;
    }
}
