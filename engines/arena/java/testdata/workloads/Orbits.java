/** Doubles and Math: bodies that attract each other, and a product of matrices. */
public class Orbits {
    private static class Body {
        double x, y, dx, dy;
    }

    int round(int n) {
        Body[] bodies = new Body[8];
        for (int i = 0; i < bodies.length; i++) {
            bodies[i] = new Body();
            bodies[i].x = Math.cos(i + n) * (i + 1);
            bodies[i].y = Math.sin(i + n) * (i + 1);
        }
        long sum = 0;
        for (int turn = 0; turn < 30; turn++) {
            for (Body a : bodies) {
                for (Body b : bodies) {
                    double distance = Math.sqrt(Math.pow(a.x - b.x, 2) + Math.pow(a.y - b.y, 2)) + 0.5;
                    a.dx += (b.x - a.x) / (distance * distance * distance);
                    a.dy += (b.y - a.y) / (distance * distance * distance);
                }
            }
            for (Body a : bodies) {
                a.x += a.dx / 100;
                a.y += a.dy / 100;
                sum += Math.round(Math.abs(a.x)) + (int) Math.floor(a.y);
            }
        }
        double[][] m = new double[14][14], square = new double[14][14];
        for (int i = 0; i < 14 * 14; i++) m[i / 14][i % 14] = (i + n) % 7 * 0.25f;
        for (int i = 0; i < 14; i++) {
            for (int j = 0; j < 14; j++) {
                for (int k = 0; k < 14; k++) square[i][j] += m[i][k] * m[k][j];
            }
        }
        return (int) (sum + square[3][5]);
    }
}
