import java.util.function.*;

public class ReferenceReceivers {
    static int evaluations;
    static String next() { return "call " + ++evaluations; }

    public static void main(String[] args) {
        Supplier<String> once = next()::toUpperCase;
        System.out.println(once.get() + ", " + once.get() + ", " + evaluations);
        String text = "before";
        IntSupplier length = text::length;
        text = null;
        System.out.println(length.getAsInt());
        try {
            length = text::length;
            System.out.println("made");
        } catch (NullPointerException e) {
            System.out.println("null at once");
        }
    }
}
