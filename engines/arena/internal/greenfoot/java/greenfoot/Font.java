package greenfoot;

/** A font. Speech bubbles keep their own. */
public class Font {

    private final String name;
    /** 1 for bold, plus 2 for italic. */
    final int style;
    private final int size;

    public Font(String name, boolean bold, boolean italic, int size) {
        this.name = name;
        this.style = (bold ? 1 : 0) + (italic ? 2 : 0);
        this.size = size;
    }

    public Font(boolean bold, boolean italic, int size) { this("SansSerif", bold, italic, size); }
    public Font(String name, int size) { this(name, false, false, size); }
    public Font(int size) { this(false, false, size); }

    public String getName() { return name; }
    public int getSize() { return size; }
    public boolean isPlain() { return style == 0; }
    public boolean isBold() { return (style & 1) != 0; }
    public boolean isItalic() { return (style & 2) != 0; }

    public java.awt.Font deriveFont(float size) { return new java.awt.Font(name, style, Math.round(size)); }

    public boolean equals(Object obj) { return obj instanceof Font && toString().equals(obj.toString()); }
    public int hashCode() { return toString().hashCode(); }
    public String toString() { return "Font[name=" + name + ",style=" + style + ",size=" + size + "]"; }
}
