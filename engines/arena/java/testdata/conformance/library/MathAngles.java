/** Circular functions to the last digit. */
public class MathAngles {
    public static void main(String[] args) {
        for (int degrees = -90; degrees <= 360; degrees += 15) {
            double x = Math.toRadians(degrees);
            show(x, Math.sin(x), Math.cos(x), Math.tan(x), Math.toDegrees(x));
        }
        for (int i = -11; i <= 11; i++) show(Math.asin(i / 10.0), Math.acos(i / 10.0), Math.atan(i / 3.0), Math.atan2(i, 2), Math.atan2(3, i), Math.atan2(i, -1));
        show(Math.sin(1e22), Math.cos(-1e300), Math.sin(1 / 0.0), Math.sin(-0.0), Math.atan(1 / 0.0), Math.atan2(0, 0));
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }
}
