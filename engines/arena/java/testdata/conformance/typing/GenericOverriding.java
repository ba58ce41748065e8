public class GenericOverriding {
    interface Maker<T> { T make(T from); }
    static abstract class Base<N extends Number> implements Maker<N> {
        public N make(N from) { return from; }
        Object name() { return "base"; }
        <T> T pass(T t) { return t; }
    }
    static class Doubler extends Base<Integer> {
        @Override public Integer make(Integer from) { return super.make(from) * 2; }
        @Override String name() { return "doubler"; }
        @Override <U> U pass(U u) { return null; }
    }
    static class Plain { public String make(String from) { return from + "!"; } }
    static class Adapted extends Plain implements Maker<String> { }

    public static void main(String[] args) {
        Doubler doubler = new Doubler();
        Maker<Integer> maker = doubler;
        Base<Integer> base = doubler;
        Maker<String> adapted = new Adapted();
        System.out.println(maker.make(2) + " " + base.make(3) + " " + base.name() + " " + doubler.name().length() + " " + base.pass(1) + " " + adapted.make("a"));
    }
}
