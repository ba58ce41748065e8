import java.util.*;
import java.util.function.*;

public class PatternScopes {
    static String s = "field";
    static Object source = 4;
    static int fromField = source instanceof Integer n && n > 3 ? n : 0;

    static String describe(Object o) {
        if (!(o instanceof String s)) return s;
        return s.toUpperCase();
    }

    static int firstNumber(Iterator<Object> all) {
        Object o = null;
        while (!(o instanceof Integer n)) o = all.next();
        return n;
    }

    public static void main(String[] args) {
        System.out.println(describe(1) + " " + describe("text") + " " + fromField + " " + firstNumber(List.<Object>of("a", 5).iterator()));
        List<Supplier<String>> later = new ArrayList<>();
        for (Object o : new Object[] {"abc", 2, null, new int[] {9}, "z"}) {
            if (o instanceof String t && t.length() > 1) later.add(() -> t);
            else if (!(o instanceof Integer t) || t < 0) later.add(() -> o instanceof int[] a ? "array " + a[0] : "other");
            else later.add(() -> "number " + (t + 1));
        }
        later.forEach(item -> System.out.println(item.get()));
        Collection<String> names = new ArrayList<>(List.of("n"));
        if (names instanceof List<String> list) System.out.println(list.get(0).length());
    }
}
