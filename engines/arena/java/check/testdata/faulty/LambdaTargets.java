import java.util.*;
import java.util.function.*;

class LambdaTargets {
    interface Two { void a(); void b(); }

    Object a = () -> { }; // error not-functional(Object)
    Two b = () -> { }; // error not-functional(Two)
    Comparator<String> c = s -> 0; // error lambda-parameter-count(Comparator, 2, 1)
    Consumer<String> d = (Integer i) -> { }; // error lambda-parameter-types(String)

    @FunctionalInterface interface None { } // error not-functional(None)
}
