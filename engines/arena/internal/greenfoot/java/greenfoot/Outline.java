package greenfoot;

/** The rectangle of pixels that an actor's picture covers, turned as the actor is. */
final class Outline {

    /** The corner pixels, clockwise. */
    private final int[] xs, ys;
    private final boolean upright;

    Outline(Actor actor, int cellSize) {
        int width = actor.image.width, height = actor.image.height;
        upright = actor.rotation % 90 == 0;
        if (upright) {
            boolean sideways = actor.rotation % 180 != 0;
            int across = sideways ? height : width, down = sideways ? width : height;
            int left = actor.x * cellSize + (cellSize - across - 1) / 2, right = left + across - 1;
            int top = actor.y * cellSize + (cellSize - down - 1) / 2, bottom = top + down - 1;
            xs = new int[] {left, right, right, left};
            ys = new int[] {top, top, bottom, bottom};
            return;
        }
        xs = new int[4];
        ys = new int[4];
        double angle = Math.toRadians(actor.rotation), sin = Math.sin(angle), cos = Math.cos(angle);
        for (int corner = 0; corner < 4; corner++) {
            int along = -width / 2 + (corner == 1 || corner == 2 ? width - 1 : 0);
            int aside = -height / 2 + (corner >= 2 ? height - 1 : 0);
            xs[corner] = (int) (along * cos - aside * sin + (actor.x + 0.5) * cellSize);
            ys[corner] = (int) (aside * cos + along * sin + (actor.y + 0.5) * cellSize);
        }
    }

    /** Is positive on the inner side of the edge that begins at a corner, and 0 on its line. */
    private long side(int corner, int x, int y) {
        int next = (corner + 1) % 4;
        return (long) (xs[next] - xs[corner]) * (y - ys[corner]) - (long) (ys[next] - ys[corner]) * (x - xs[corner]);
    }

    boolean contains(int x, int y) {
        if (upright) {
            return xs[0] <= x && x <= xs[2] && ys[0] <= y && y <= ys[2];
        }
        for (int corner = 0; corner < 4; corner++) {
            int next = (corner + 1) % 4;
            if (side(corner, x, y) <= 0 && (xs[corner] != xs[next] || ys[corner] != ys[next])) {
                return false;
            }
        }
        return true;
    }

    /** Two rectangles are apart if one lies wholly outside an edge of the other, or beyond it along an axis. */
    boolean meets(Outline other) {
        int slack = (upright ? 0 : 1) + (other.upright ? 0 : 1);
        if (gap(xs, other.xs) > slack || gap(ys, other.ys) > slack) {
            return false;
        }
        return slack == 0 || !shutsOut(other) && !other.shutsOut(this);
    }

    private static int gap(int[] a, int[] b) {
        return Math.max(least(a) - most(b), least(b) - most(a));
    }

    private static int least(int[] v) {
        return Math.min(Math.min(v[0], v[1]), Math.min(v[2], v[3]));
    }

    private static int most(int[] v) {
        return Math.max(Math.max(v[0], v[1]), Math.max(v[2], v[3]));
    }

    private boolean shutsOut(Outline other) {
        for (int corner = 0; corner < 4; corner++) {
            int outside = 0;
            while (outside < 4 && side(corner, other.xs[outside], other.ys[outside]) < 0) {
                outside++;
            }
            if (outside == 4) {
                return true;
            }
        }
        return false;
    }
}
