import java.util.*;
import java.util.function.*;

class LambdaResults {
    void act(List<String> names) {
        Runnable a = () -> 1; // error lambda-returns-value(Runnable)
        Supplier<String> b = () -> 1; // error value-for-string(int)
        Supplier<String> c = () -> { return; }; // error return-needs-value(String)
        names.sort((x, y) -> x.isEmpty()); // error mismatch(boolean, int)
        names.removeIf(x -> { x.length(); }); // error missing-return(boolean)
        names.forEach(x -> x.fly()); // error unknown-method(fly, String)
    }
}
