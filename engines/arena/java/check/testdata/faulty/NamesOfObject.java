class NamesOfObject {
    void wait() { } // error override-final(wait(), Object)
    void wait(int rounds) { }
}
