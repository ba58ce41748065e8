class ConflictingResults {
    interface A { int size(); }
    interface B { String size(); }
    interface C extends A, B { } // error override-result
}
