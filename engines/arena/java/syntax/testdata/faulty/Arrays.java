class Arrays {
    void act() {
        int a[5]; // error 14 array-size
        int[] b = new int[]; // error 19 new-array
        int[] c = new int[2]{1, 2}; // error 19 new-array
        b = {1, 2}; // error 13 array-needs-new
        int[] d = {1, 2 3}; // error 25 expected
        Object o = new Object; // error 30 missing-parentheses
    }
}
