import java.util.*;
import java.util.function.*;

public class ConstantNarrowing {
    static byte small() { return 100; }
    static Character letter() { return 66; }

    public static void main(String[] args) {
        final int ten = 10;
        byte b = ten * 12;
        char c = ten + 55;
        short[] all = {1, 'a', ten};
        byte chosen = ten > 5 ? 1 : ten;
        Supplier<Byte> supplier = () -> 3;
        System.out.println(b + " " + c + " " + Arrays.toString(all) + " " + chosen + " " + small() + " " + letter() + " " + supplier.get());
    }
}
