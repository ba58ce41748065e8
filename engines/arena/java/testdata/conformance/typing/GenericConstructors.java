import java.util.*;

public class GenericConstructors {
    final String text;

    <T extends Number> GenericConstructors(T number, List<T> more) { text = number.intValue() + "" + more; }
    GenericConstructors() { this(1.5, new ArrayList<>()); }

    static class Holder<T> {
        final List<T> all = new ArrayList<>();
        <S extends T> Holder(S first) { all.add(first); }
    }

    public static void main(String[] args) {
        Holder<Number> holder = new Holder<>(1);
        System.out.println(new GenericConstructors().text + " " + new <Integer>GenericConstructors(2, List.of(3)).text + " " + holder.all);
        System.out.println(Collections.<String>emptyList().size() + " " + Arrays.<Number>asList(1, 2.0));
    }
}
