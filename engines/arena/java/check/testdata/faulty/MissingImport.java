class MissingImport {
    void act() {
        ArrayList<String> names = null; // error missing-import(ArrayList, java.util)
        names.add("a");
        Arrays.sort(new int[0]); // error missing-import(Arrays, java.util)
    }
}
