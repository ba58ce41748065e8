/** A subclass and its inner superclass may have different outer objects. */
public class InnerInheritance {
    final String name;

    InnerInheritance(String name) {
        this.name = name;
    }

    class Part {
        String early = describe();

        String owner() { return name; }

        String describe() { return "part"; }
    }

    class Borrowed extends Part {
        Borrowed(InnerInheritance lender) {
            lender.super();
        }

        String describe() { return name + " from " + owner(); }
    }

    class Own extends Part { }

    static class Loose extends Part {
        Loose() {
            new InnerInheritance("loose").super();
        }
    }

    public static void main(String[] args) {
        InnerInheritance a = new InnerInheritance("a"), b = new InnerInheritance("b");
        System.out.println(a.new Borrowed(b).early + " " + b.new Own().owner() + " " + new Loose().owner());
        System.out.println(a.new Part() {
            String describe() { return "anonymous of " + owner(); }
        }.early);
    }
}
