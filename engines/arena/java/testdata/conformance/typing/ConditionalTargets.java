import java.util.*;
import java.util.function.*;

public class ConditionalTargets {
    public static void main(String[] args) {
        boolean yes = args.length == 0;
        List<String> names = yes ? new ArrayList<>() : Collections.emptyList();
        names.add("a");
        IntBinaryOperator op = yes ? (a, b) -> a + b : Math::max;
        Comparable<String> word = yes ? "b" : null;
        Object mixed = yes ? List.of(1) : yes ? 2 : "three";
        long wide = yes ? Objects.requireNonNull(3) : 4;
        System.out.println(names + " " + op.applyAsInt(2, 3) + " " + word.compareTo("a") + " " + mixed + " " + wide);
    }
}
