import java.util.function.*;

class MethodReferences {
    void act() {
        Function<String, Integer> a = String::lenght; // error misspelt-method(lenght, String, length)
        Function<Integer, Integer> b = String::length; // error reference-mismatch
        Function<Integer, String> c = Integer::toString; // error ambiguous-call
        Function<String, Boolean> d = String::length; // error mismatch(int, Boolean)
        Function<Integer, String> e = "text"::valueOf; // error static-reference
    }
}
