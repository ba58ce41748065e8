public class ConditionalTypes {
    static String type(Object o) { return o == null ? "null" : o.getClass().getSimpleName() + " " + o; }

    public static void main(String[] args) {
        boolean yes = args.length == 0;
        int i = 66;
        Integer one = 1, none = null;
        Double half = 0.5;
        System.out.println(type(yes ? 'A' : 0) + ", " + type(yes ? 'A' : i) + ", " + type(yes ? 65 : 'B') + ", " + type(yes ? 1 : 2L));
        System.out.println(type(yes ? one : half) + ", " + type(yes ? one : "text") + ", " + type(yes ? null : 0) + ", " + type(yes ? none : one));
        System.out.println(type(yes ? (byte) 1 : 'a') + ", " + type(yes ? (Short) (short) 1 : (byte) 2) + ", " + type(yes ? 1 : 1f));
        try {
            System.out.println(type(yes ? none : 0));
        } catch (NullPointerException e) {
            System.out.println("unboxed null");
        }
        System.out.println((yes ? new StringBuilder("abc") : "de").length());
    }
}
