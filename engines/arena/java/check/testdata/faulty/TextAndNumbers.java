class TextAndNumbers {
    void act() {
        int a = "3"; // error string-for-number(int)
        String b = 3; // error value-for-string(int)
        char c = "c"; // error string-for-char
        String d = 'd'; // error value-for-string(char)
        int e = (int) "5"; // error string-for-number(int)
        String f = (String) 5; // error value-for-string(int)
    }
}
