package greenfoot;

/** A picture that is never shown, so that rovers which dress themselves up still run. */
public class GreenfootImage {

    private int width = 50, height = 50;

    public GreenfootImage(String file) {}
    public GreenfootImage(String text, int size, Color foreground, Color background) {}
    public GreenfootImage(String text, int size, Color foreground, Color background, Color outline) {}

    public GreenfootImage(GreenfootImage other) {
        this(other.width, other.height);
    }

    public GreenfootImage(int width, int height) {
        scale(width, height);
    }

    public void scale(int width, int height) {
        this.width = width;
        this.height = height;
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    public void clear() {}
    public void fill() {}
    public void mirrorHorizontally() {}
    public void mirrorVertically() {}
    public void rotate(int degrees) {}
    public void setTransparency(int alpha) {}
    public void setColor(Color color) {}
    public void setColorAt(int x, int y, Color color) {}
    public void setFont(Font font) {}
    public void drawImage(GreenfootImage image, int x, int y) {}
    public void drawString(String text, int x, int y) {}
    public void drawLine(int x1, int y1, int x2, int y2) {}
    public void drawRect(int x, int y, int width, int height) {}
    public void drawOval(int x, int y, int width, int height) {}
    public void fillRect(int x, int y, int width, int height) {}
    public void fillOval(int x, int y, int width, int height) {}
    public void drawPolygon(int[] xs, int[] ys, int points) {}
    public void fillPolygon(int[] xs, int[] ys, int points) {}

    @Unavailable public native Color getColorAt(int x, int y);
}
