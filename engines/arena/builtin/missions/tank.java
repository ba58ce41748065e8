public class Tanker extends Rover {

    public void act() {
        Tank tank = new Tank(100);
        System.out.println(tank.add(70).add(70).level());
    }
}

class Tank {
    //en Which fields does a tank need?
    //de Welche Attribute braucht ein Tank?

    Tank(int capacity) {
    }

    Tank add(int water) {
        return this;
    }

    int level() {
        return 0;
    }
}
