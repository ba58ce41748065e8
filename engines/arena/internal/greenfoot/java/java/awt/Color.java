package java.awt;

/** The colour that projects used before Greenfoot 3.1 had its own. It is one of those, so pictures take either. */
public class Color extends greenfoot.Color {

    public static final Color BLACK = new Color(0, 0, 0), black = BLACK;
    public static final Color DARK_GRAY = new Color(64, 64, 64), darkGray = DARK_GRAY;
    public static final Color GRAY = new Color(128, 128, 128), gray = GRAY;
    public static final Color LIGHT_GRAY = new Color(192, 192, 192), lightGray = LIGHT_GRAY;
    public static final Color WHITE = new Color(255, 255, 255), white = WHITE;
    public static final Color RED = new Color(255, 0, 0), red = RED;
    public static final Color ORANGE = new Color(255, 200, 0), orange = ORANGE;
    public static final Color YELLOW = new Color(255, 255, 0), yellow = YELLOW;
    public static final Color GREEN = new Color(0, 255, 0), green = GREEN;
    public static final Color CYAN = new Color(0, 255, 255), cyan = CYAN;
    public static final Color BLUE = new Color(0, 0, 255), blue = BLUE;
    public static final Color MAGENTA = new Color(255, 0, 255), magenta = MAGENTA;
    public static final Color PINK = new Color(255, 175, 175), pink = PINK;

    public Color(int r, int g, int b) { super(r, g, b); }
    public Color(int r, int g, int b, int a) { super(r, g, b, a); }
    public Color(float r, float g, float b) { this(r, g, b, 1f); }
    public Color(float r, float g, float b, float a) { super(part(r), part(g), part(b), part(a)); }
    public Color(int rgb) { this(rgb, false); }
    public Color(int rgba, boolean hasAlpha) { super(rgba >> 16 & 255, rgba >> 8 & 255, rgba & 255, hasAlpha ? rgba >>> 24 : 255); }

    private static int part(float share) { return (int) (share * 255 + 0.5); }

    public int getRGB() { return argb; }
    public String toString() { return "java.awt.Color[r=" + getRed() + ",g=" + getGreen() + ",b=" + getBlue() + "]"; }

    public static Color decode(String number) { return new Color(Integer.decode(number)); }

    @Unavailable public static native Color getHSBColor(float h, float s, float b);
    @Unavailable public static native int HSBtoRGB(float h, float s, float b);
    @Unavailable public static native float[] RGBtoHSB(int r, int g, int b, float[] values);
}
