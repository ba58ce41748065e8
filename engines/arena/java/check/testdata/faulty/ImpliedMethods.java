class ImpliedMethods {
    interface Named { String name(); }
    record A(int name) implements Named { } // error override-result(name(), Named, String)
    record B(int toString) { } // error override-result
}
