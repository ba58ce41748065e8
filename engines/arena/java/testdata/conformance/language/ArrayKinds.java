/** Arrays of every element type start at zero and keep their values. */
public class ArrayKinds {
    public static void main(String[] args) {
        boolean[] z = new boolean[3];
        byte[] b = new byte[3];
        short[] s = new short[3];
        char[] c = new char[3];
        long[] l = new long[3];
        float[] f = new float[3];
        double[] d = new double[3];
        String[] t = new String[3];
        z[1] = true;
        b[1] = (byte) 200;
        s[1] = (short) 40000;
        c[1] = 40000;
        l[1] = Long.MIN_VALUE + 1;
        f[1] = -1.5f;
        d[1] = -2.5;
        t[1] = "t";
        for (int i = 0; i < 3; i++) {
            System.out.println(z[i] + " " + b[i]-- + " " + s[i]++ + " " + (int) c[i] + " " + l[i] + " " + f[i] + " " + d[i] + " " + t[i]);
        }
        System.out.println(b[0] + " " + s[1] + " " + s.clone()[1] + " " + l.clone()[1] + " " + (t.clone() == t));
    }
}
