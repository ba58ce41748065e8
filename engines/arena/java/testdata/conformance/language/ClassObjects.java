/** There is one Class object for each class. */
public class ClassObjects {
    interface Marker { }

    static class Base implements Marker { }

    static class Derived extends Base { }

    public static void main(String[] args) {
        Object o = new Derived();
        System.out.println((o.getClass() == Derived.class) + " " + (o.getClass() == Base.class) + " " + (o.getClass().getSuperclass() == Base.class));
        System.out.println(o.getClass() + ", " + Marker.class + ", " + int[].class.getName() + ", " + int.class.getName() + ", " + "".getClass().getName());
        System.out.println(Marker.class.isInstance(o) + " " + Derived.class.isInstance(new Base()) + " " + Base.class.isInstance(null) + " " + Object.class.getSuperclass());
        System.out.println(o.toString().equals("ClassObjects$Derived@" + Integer.toHexString(o.hashCode())));
    }
}
