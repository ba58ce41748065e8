class NotThrowable {
    void a() { throw "error"; } // error not-throwable(String)
    void b() { try { } catch (String s) { } } // error not-throwable(String)
    void c() throws Object { } // error not-throwable(Object)
    void d() { try (String s = "") { } } // error not-closeable(String)
    class Failure<T> extends Exception { } // error generic-exception
}
