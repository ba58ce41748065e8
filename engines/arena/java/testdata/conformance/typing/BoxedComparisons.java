public class BoxedComparisons {
    public static void main(String[] args) {
        Integer a = 1000, b = 1000;
        Long l = 1000L;
        Double d = 1000.0;
        Character c = 'a';
        Boolean yes = true;
        System.out.println((a == b) + " " + (a <= b && a >= b) + " " + (a == 1000L) + " " + (l == +a) + " " + (d == 1000) + " " + (c == 97));
        System.out.println(l.equals(1000) + " " + (yes == true) + " " + (yes ^ !yes) + " " + ((Object) a == b));
    }
}
