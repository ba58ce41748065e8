/** Compound assignment casts back to the variable's type. */
public class CompoundAssignment {
    static short field = 32767;

    public static void main(String[] args) {
        byte b = 127;
        b++;
        b -= 200;
        char c = 'a';
        c += 1.7;
        c *= 1000;
        int i = 10;
        i /= 0.3;
        i += 3_000_000_000L;
        long l = 5;
        l *= 1.5f;
        field += 2;
        boolean t = true;
        t ^= true;
        t |= !t;
        t &= i < 0;
        System.out.println(b + " " + (int) c + " " + i + " " + l + " " + field + " " + t);
        String s = null;
        s += null;
        s += 1 + 2;
        s += 'c';
        Object o = "o";
        o += "!";
        System.out.println(s + o);
    }
}
