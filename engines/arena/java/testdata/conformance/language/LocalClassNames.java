public class LocalClassNames {
    static Object first() {
        class Step { }
        return new Step();
    }

    public static void main(String[] args) {
        class Goal { }
        Object one = new Object() { }, two = new Goal() { };
        class Step { }
        for (Object o : new Object[] {first(), new Goal(), one, two, new Step()}) System.out.println(o.getClass().getName());
    }
}
