public class Tanker extends Rover {

    public void act() {
    }
}

class Tank {
    private final int capacity;
    private int level;

    Tank(int capacity) {
        this.capacity = capacity;
    }

    Tank add(int water) {
        level = Math.min(capacity, level + water);
        return this;
    }

    int level() {
        return level;
    }
}
