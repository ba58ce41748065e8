class ClassAsValue {
    void act() {
        Object o = String; // error not-a-value(String)
        int n = String.length(); // error needs-object(length(), String)
    }
}
