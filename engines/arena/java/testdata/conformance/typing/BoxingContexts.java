public class BoxingContexts {
    public static void main(String[] args) {
        Byte b = 1;
        Short s = 'a';
        Character c = 65;
        Number n = 1.5f;
        Comparable<Integer> order = 3;
        double d = c;
        long l = (long) (Integer) 4;
        int back = (int) (Object) 5;
        System.out.println(b + " " + s + " " + c + " " + n + " " + order.compareTo(2) + " " + d + " " + l + " " + back);
        b++;
        c++;
        Integer i = 1;
        i += 'a';
        i <<= 2L;
        Double half = 1.0;
        half /= 2;
        System.out.println(b + " " + c + " " + i + " " + half + " " + (c + 1) + " " + (-b));
        try {
            System.out.println((long) (Object) 5);
        } catch (ClassCastException e) {
            System.out.println("an Integer is no Long");
        }
    }
}
