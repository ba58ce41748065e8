class AmbiguousField {
    interface A { int N = 1; }
    interface B { int N = 2; }
    class C implements A, B {
        int n = N; // error ambiguous-name(N, A, B)
    }
}
