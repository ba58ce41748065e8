class Overriding {
    static class Base {
        public void open() { }
        final void fixed() { }
        int count() { return 0; }
        void plain() { }
        static void shared() { }
    }

    static class Derived extends Base {
        void open() { } // error override-access(open(), Base, public)
        void fixed() { } // error override-final(fixed(), Base)
        long count() { return 0; } // error override-result(count(), Base, int)
        void plain() throws Exception { } // error override-throws(plain(), Base, Exception)
        void shared() { } // error override-static(shared(), Base)
        String toString() { return ""; } // error override-access(toString(), Object, public)
    }

    static class Names extends java.util.ArrayList<String> {
        int size() { return 0; } // error override-access(size(), ArrayList, public)
    }
}
