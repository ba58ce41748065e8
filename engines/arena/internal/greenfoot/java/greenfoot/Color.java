package greenfoot;

/** A colour, with red, green, blue and opacity from 0 to 255. */
public class Color {

    public static final Color BLACK = new Color(0, 0, 0);
    public static final Color DARK_GRAY = new Color(64, 64, 64);
    public static final Color GRAY = new Color(128, 128, 128);
    public static final Color LIGHT_GRAY = new Color(192, 192, 192);
    public static final Color WHITE = new Color(255, 255, 255);
    public static final Color RED = new Color(255, 0, 0);
    public static final Color ORANGE = new Color(255, 200, 0);
    public static final Color YELLOW = new Color(255, 255, 0);
    public static final Color GREEN = new Color(0, 255, 0);
    public static final Color CYAN = new Color(0, 255, 255);
    public static final Color BLUE = new Color(0, 0, 255);
    public static final Color MAGENTA = new Color(255, 0, 255);
    public static final Color PINK = new Color(255, 175, 175);

    private static final double DIMMING = 0.7;

    final int argb;

    public Color(int r, int g, int b) {
        this(r, g, b, 255);
    }

    public Color(int r, int g, int b, int a) {
        if ((r | g | b | a) >>> 8 != 0) {
            throw new IllegalArgumentException("The parts of a colour must be between 0 and 255.");
        }
        argb = a << 24 | r << 16 | g << 8 | b;
    }

    public int getRed() { return argb >> 16 & 255; }
    public int getGreen() { return argb >> 8 & 255; }
    public int getBlue() { return argb & 255; }
    public int getAlpha() { return argb >>> 24; }

    // These two return the subclass, which suits code for older and newer Greenfoots alike.

    public java.awt.Color darker() {
        return new java.awt.Color((int) (getRed() * DIMMING), (int) (getGreen() * DIMMING), (int) (getBlue() * DIMMING), getAlpha());
    }

    public java.awt.Color brighter() {
        return new java.awt.Color(brighten(getRed()), brighten(getGreen()), brighten(getBlue()), getAlpha());
    }

    /** Black becomes a dark grey, and a part below 3 counts as 3, or brightening would never change them. */
    private int brighten(int part) {
        if (argb << 8 == 0) {
            return 3;
        }
        return part == 0 ? 0 : Math.min(255, (int) (Math.max(part, 3) / DIMMING));
    }

    public boolean equals(Object obj) { return obj instanceof Color other && argb == other.argb; }
    public int hashCode() { return argb; }
    public String toString() { return "Color{color=" + new java.awt.Color(argb) + "}"; }
}
