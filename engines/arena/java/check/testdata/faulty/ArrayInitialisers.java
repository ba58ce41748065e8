class ArrayInitialisers {
    void act() {
        int a = {1, 2}; // error braces-need-array(int)
        int[] b = {1, "2"}; // error string-for-number(int)
        int[][] c = {1}; // error mismatch(int, int[])
        int[] d = {{1}}; // error braces-need-array(int)
    }
}
