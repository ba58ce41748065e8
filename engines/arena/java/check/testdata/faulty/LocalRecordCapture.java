class LocalRecordCapture {
    void act(int n) {
        record Sum(int a) {
            int total() { return a + n; } // error static-context(n)
        }
    }
}
