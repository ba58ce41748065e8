package java.awt;

/** A pair of whole numbers, in which rovers like to keep cells. */
public class Point implements Cloneable, java.io.Serializable {
    public int x, y;

    public Point() {}
    public Point(Point other) { this(other.x, other.y); }
    public Point(int x, int y) { this.x = x; this.y = y; }

    public double getX() { return x; }
    public double getY() { return y; }
    public Point getLocation() { return new Point(x, y); }
    public void setLocation(Point other) { setLocation(other.x, other.y); }
    public void setLocation(int x, int y) { move(x, y); }
    public void move(int x, int y) { this.x = x; this.y = y; }
    public void translate(int dx, int dy) { x += dx; y += dy; }
    public double distanceSq(double x, double y) { return (x -= getX()) * x + (y -= getY()) * y; }
    public double distanceSq(Point other) { return distanceSq(other.getX(), other.getY()); }
    public double distance(double x, double y) { return Math.sqrt(distanceSq(x, y)); }
    public double distance(Point other) { return Math.sqrt(distanceSq(other)); }
    public boolean equals(Object other) { return other instanceof Point p && x == p.x && y == p.y; }
    public String toString() { return getClass().getName() + "[x=" + x + ",y=" + y + "]"; }

    public int hashCode() {
        return Long.hashCode(Double.doubleToLongBits(getX()) ^ 31 * Double.doubleToLongBits(getY()));
    }

    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new Error(e);
        }
    }
}
