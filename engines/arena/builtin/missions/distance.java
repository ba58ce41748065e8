public class Distance extends Rover {

    public void act() {
        System.out.println(distance(0, 0, 4, 2));
    }

    //en Return how many cells a rover drives from (x1, y1) to (x2, y2).
    //de Gib zurück, wie viele Felder ein Rover von (x1, y1) nach (x2, y2) fährt.
    int distance(int x1, int y1, int x2, int y2) {
        return 0;
    }
}
