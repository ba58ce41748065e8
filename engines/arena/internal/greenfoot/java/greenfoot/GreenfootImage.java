package greenfoot;

import java.util.Objects;

/** A picture without pixels. It knows its size, the file that it came from, and the text that was drawn on it. */
public class GreenfootImage {

    private static final int MAX_TEXT = 200;

    // The driver reads these by their names.
    int width, height;
    /** The number of the project's picture that it shows, or 0. */
    int picture;
    /** Whether there is more to see than text. */
    boolean painted;
    String text;
    int transparency = 255;

    /** Where the latest part of the text was drawn, and what was there before. */
    private int textX, textY;
    private String earlierText;
    private Color color = Color.BLACK;
    private Font font;

    GreenfootImage(int picture, boolean paintedAnyway) {
        this.picture = picture;
        painted = paintedAnyway || picture != 0;
        width = picture == 0 ? Director.usualSide : Director.widthOf(picture);
        height = picture == 0 ? Director.usualSide : Director.heightOf(picture);
    }

    /** A missing file is no error, since projects often travel without their pictures. */
    public GreenfootImage(String filename) {
        this(Director.pictureNamed(Objects.requireNonNull(filename, "The name of the file is null.")), true);
    }

    public GreenfootImage(int width, int height) {
        resize(width, height);
    }

    public GreenfootImage(GreenfootImage image) {
        width = image.width;
        height = image.height;
        picture = image.picture;
        painted = image.painted;
        text = image.text;
        transparency = image.transparency;
        textX = image.textX;
        textY = image.textY;
        earlierText = image.earlierText;
        color = image.color;
        font = image.font;
    }

    /** The size is an estimate: a letter is half as wide as a line is high. */
    public GreenfootImage(String string, int size, Color foreground, Color background) {
        String[] lines = (string == null ? "" : string).split("\n");
        for (String line : lines) {
            width = Math.max(width, line.length() * size / 2);
        }
        resize(Math.max(1, width), Math.max(1, lines.length * size));
        write(string, 0, 0);
    }

    public GreenfootImage(String string, int size, Color foreground, Color background, Color outline) {
        this(string, size, foreground, background);
    }

    private void resize(int width, int height) {
        if (width <= 0 || height <= 0) {
            throw new IllegalArgumentException("A picture cannot be " + width + " by " + height + " pixels.");
        }
        this.width = width;
        this.height = height;
    }

    /** Text that is drawn at the place of the last replaces that, and any other follows it. */
    private void write(String more, int x, int y) {
        if (more == null || more.isEmpty()) {
            return;
        }
        if (x != textX || y != textY) {
            earlierText = text;
        }
        textX = x;
        textY = y;
        text = earlierText == null ? more : earlierText + " " + more;
        if (text.length() > MAX_TEXT) {
            text = text.substring(0, MAX_TEXT);
        }
    }

    /** Paints over a rectangle, which hides the text if that begins there. */
    private void cover(int x, int y, int across, int down) {
        painted = true;
        if (x <= textX && textX - x < across && y <= textY && textY - y <= down) {
            text = earlierText = null;
        }
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    public void scale(int width, int height) {
        resize(width, height);
    }

    public int getTransparency() {
        return transparency;
    }

    public void setTransparency(int t) {
        if (t < 0 || t > 255) {
            throw new IllegalArgumentException("The transparency " + t + " is not between 0 and 255.");
        }
        transparency = t;
    }

    // These two return the subclasses, which suit code for older and newer Greenfoots alike.

    public java.awt.Color getColor() {
        return new java.awt.Color(color.getRed(), color.getGreen(), color.getBlue(), color.getAlpha());
    }

    public java.awt.Font getFont() {
        return font == null ? new java.awt.Font("Dialog", 0, 12) : new java.awt.Font(font.getName(), font.style, font.getSize());
    }

    public void setColor(Color color) {
        this.color = Objects.requireNonNull(color, "The colour is null.");
    }

    public void setFont(Font f) {
        font = f;
    }

    public void clear() {
        picture = 0;
        painted = false;
        text = earlierText = null;
    }

    public void drawString(String string, int x, int y) {
        write(string, x, y);
    }

    public void drawImage(GreenfootImage image, int x, int y) {
        if (image.painted) {
            picture = painted ? picture : image.picture;
            cover(x, y, image.width, image.height);
        }
        write(image.text, x, y);
    }

    public void fill() {
        cover(0, 0, width, height);
    }

    public void fillRect(int x, int y, int width, int height) {
        cover(x, y, width, height);
    }

    public void setColorAt(int x, int y, Color color) { painted = true; }
    public void drawLine(int x1, int y1, int x2, int y2) { painted = true; }
    public void drawRect(int x, int y, int width, int height) { painted = true; }
    public void drawOval(int x, int y, int width, int height) { painted = true; }
    public void fillOval(int x, int y, int width, int height) { painted = true; }
    public void drawPolygon(int[] xPoints, int[] yPoints, int nPoints) { painted = true; }
    public void fillPolygon(int[] xPoints, int[] yPoints, int nPoints) { painted = true; }
    public void drawShape(Object shape) { painted = true; }

    public void mirrorHorizontally() {}
    public void mirrorVertically() {}
    public void rotate(int degrees) {}

    @Unavailable public native Color getColorAt(int x, int y);
    @Unavailable public native Object getAwtImage();
}
