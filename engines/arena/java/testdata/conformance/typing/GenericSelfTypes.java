public class GenericSelfTypes {
    static abstract class Builder<B extends Builder<B>> {
        String text = "";
        abstract B self();
        B add(String s) { text += s; return self(); }
    }
    static class Loud extends Builder<Loud> {
        Loud self() { return this; }
        Loud shout() { return add("!"); }
    }
    enum Level { LOW, HIGH }

    static <E extends Enum<E>> E higher(E a, E b) { return a.compareTo(b) > 0 ? a : b; }
    static <T extends Comparable<T>> T nothing() { return null; }

    public static void main(String[] args) {
        Builder<?> any = new Loud().add("a").shout();
        System.out.println(any.add("b").add("c").text + " " + higher(Level.LOW, Level.HIGH).ordinal() + " " + (nothing() == null));
    }
}
