/** A failed cast names both classes. */
public class CastMessages {
    interface Shape { }

    static class Circle implements Shape { }

    static class Square implements Shape { }

    public static void main(String[] args) {
        for (Object o : new Object[] {new Circle(), new Square(), "text", new int[0], null}) {
            try {
                Circle c = (Circle) o;
                System.out.println(c == null);
            } catch (ClassCastException e) {
                System.out.println(e.getMessage());
            }
        }
        try {
            Object text = "1";
            System.out.println((int) text);
        } catch (ClassCastException e) {
            System.out.println(e.getMessage());
        }
    }
}
