import java.util.*;

/** Applies the functions of Math to random numbers. After "=" the bits must agree, after "~" nearly. */
public class Functions {
    static void print(int i, String function, double result) { System.out.println(i + function + Double.doubleToLongBits(result)); }

    public static void main(String[] args) {
        Random r = new Random(1);
        for (int i = 0; i < 1500; i++) {
            double unit = r.nextDouble(-1, 1), x = r.nextDouble(-1, 1) * (1L << r.nextInt(i % 10 == 0 ? 60 : 10)) / 8, size = Math.abs(x);
            print(i, "asin=", Math.asin(unit));
            print(i, "acos=", Math.acos(unit));
            print(i, "atan=", Math.atan(x));
            print(i, "atan2=", Math.atan2(x, unit));
            print(i, "gaussian=", r.nextGaussian());
            print(i, "grid=", Math.hypot(r.nextInt(100), r.nextInt(100)));
            print(i, "sin~", Math.sin(x));
            print(i, "cos~", Math.cos(x));
            print(i, "tan~", Math.tan(x));
            print(i, "exp~", Math.exp(x));
            print(i, "log~", Math.log(size));
            print(i, "log10~", Math.log10(size));
            print(i, "pow~", Math.pow(size, 9 * unit));
            print(i, "power~", Math.pow(x, r.nextInt(-20, 20)));
            print(i, "cbrt~", Math.cbrt(x));
            print(i, "hypot~", Math.hypot(x, unit));
            print(i, "expm1~", Math.expm1(x));
            print(i, "log1p~", Math.log1p(x));
            print(i, "sinh~", Math.sinh(x));
            print(i, "cosh~", Math.cosh(x));
            print(i, "tanh~", Math.tanh(x));
        }
    }
}
