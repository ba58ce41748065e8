class Mismatch {
    void act(Object o) {
        boolean a = 1; // error mismatch(int, boolean)
        int b = null; // error mismatch(null, int)
        String c = o; // error needs-cast(Object, String)
        int[] d = new long[1]; // error mismatch(long[], int[])
        Object[] e = new int[1]; // error mismatch(int[], Object[])
    }
}
