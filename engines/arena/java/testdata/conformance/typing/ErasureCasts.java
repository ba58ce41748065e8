import java.util.*;

public class ErasureCasts {
    static class Word implements Comparable<Word> {
        public int compareTo(Word other) { return 0; }
    }

    static class Plain<T> {
        T value;
        public int compareTo(Word other) { return 1; }
        public T get() { return value; }
    }

    interface Named { String get(); }
    static class Adapted extends Plain<String> implements Comparable<Word>, Named { }
    interface WordOrder extends Comparable<Word> { int compareTo(Word other); }

    static void attempt(String name, Runnable code) {
        try {
            code.run();
            System.out.println(name + " passes");
        } catch (ClassCastException e) {
            System.out.println(name + " fails");
        }
    }

    public static void main(String[] args) {
        List<String> names = (List) List.of(1);
        attempt("dropping", () -> names.get(0));
        attempt("Object", () -> { Object o = names.get(0); });
        attempt("String", () -> { String s = names.get(0); });
        attempt("member", () -> names.get(0).length());
        attempt("loop", () -> { for (String s : names) { } });
        attempt("Object loop", () -> { for (Object o : names) { } });
        attempt("lambda", () -> names.forEach(s -> { }));
        attempt("bridge", () -> ((Comparable) new Word()).compareTo("text"));
        Adapted adapted = new Adapted();
        ((Plain) adapted).value = 1;
        attempt("inherited code", () -> ((Comparable) adapted).compareTo(new Word()));
        attempt("inherited parameter", () -> ((Comparable) adapted).compareTo("text"));
        attempt("inherited result", () -> ((Named) adapted).get());
        attempt("lambda of a subinterface", () -> ((Comparable) (WordOrder) word -> 0).compareTo("text"));
    }
}
