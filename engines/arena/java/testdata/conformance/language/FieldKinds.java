/** Fields of every type lie side by side without touching, also across inheritance. */
public class FieldKinds {
    static class Base {
        byte b = -1;
        long l = -2;
        char c = 65535;
    }

    static class Derived extends Base {
        double d = -4;
        boolean z = true;
        short s = -5;
        float f = -6;
        Object o = "o";
        static long wide = 1L << 40;
        static float single;
    }

    public static void main(String[] args) {
        Derived x = new Derived();
        x.b *= 100;
        x.l <<= 40;
        x.c++;
        x.f /= 4;
        Derived.single -= x.f;
        System.out.println(x.b + " " + x.l + " " + (int) x.c + " " + x.d + " " + x.z + " " + x.s + " " + x.f + " " + x.o + " " + Derived.wide++ + " " + Derived.single);
    }
}
