public class InterfaceMembers {
    interface Source { Object next(); }
    interface Texts { CharSequence next(); }
    interface Both extends Source, Texts { boolean equals(Object other); }
    interface Top { default String who() { return "top"; } }
    interface Middle extends Top { default String who() { return "middle of " + Top.super.who(); } }
    interface Side extends Top { }
    static class Diamond implements Side, Middle, Top { }
    static class Plain { public String who() { return "class"; } }
    static class Mixed extends Plain implements Middle { }

    public static void main(String[] args) {
        Both both = () -> "text";
        Source source = both;
        Top top = new Diamond();
        System.out.println(both.next().length() + " " + source.next() + " " + both.equals(both) + " " + top.who() + " " + ((Top) new Mixed()).who());
    }
}
