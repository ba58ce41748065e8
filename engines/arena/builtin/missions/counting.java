public class Counting extends Rover {

    public void act() {
        //en Add 1 for each rock.
        //de Zähle für jedes Gestein 1 dazu.
        int rocks = 0;
        while (!hillAt("front")) {
            drive();
        }
        System.out.println(rocks);
    }
}
