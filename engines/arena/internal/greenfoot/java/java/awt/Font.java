package java.awt;

/** The font that projects used before Greenfoot 3.1 had its own. It is one of those, so pictures take either. */
public class Font extends greenfoot.Font {

    public static final int PLAIN = 0, BOLD = 1, ITALIC = 2, TRUETYPE_FONT = 0;
    public static final String DIALOG = "Dialog", MONOSPACED = "Monospaced", SANS_SERIF = "SansSerif", SERIF = "Serif";

    public Font(String name, int style, int size) {
        super(name, (style & BOLD) != 0, (style & ITALIC) != 0, size);
    }

    public int getStyle() { return style; }
    public String getFamily() { return getName(); }
    public String getFontName() { return getName(); }

    public Font deriveFont(int style) { return new Font(getName(), style, getSize()); }
    public Font deriveFont(int style, float size) { return new Font(getName(), style, Math.round(size)); }

    @Unavailable public static native Font createFont(int format, Object file);
    @Unavailable public static native Font decode(String name);
}
