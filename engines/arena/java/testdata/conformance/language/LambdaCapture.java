import java.util.*;
import java.util.function.*;

/** A lambda keeps the values of its turn of the loop, and shares the object it stands in. */
public class LambdaCapture {
    int total;

    IntSupplier adder(long wide, double part) {
        return () -> total += wide * part;
    }

    Supplier<Supplier<String>> nested(String word) {
        return () -> {
            int length = word.length();
            return () -> word + length + this.total + new Object() {
                public String toString() { return word + total; }
            };
        };
    }

    public static void main(String[] args) {
        List<IntSupplier> all = new ArrayList<>();
        for (int n : new int[] {1, 2, 3}) {
            int square = n * n;
            all.add(() -> n + square);
        }
        for (IntSupplier s : all) System.out.print(s.getAsInt() + " ");
        LambdaCapture one = new LambdaCapture();
        IntSupplier add = one.adder(10, 0.5);
        add.getAsInt();
        System.out.println(add.getAsInt() + " " + one.nested("w").get().get());
    }
}
