public class ShortestWay extends Rover {

    public void act() {
        Gestein rock = getWorld().getObjects(Gestein.class).get(0);
        //en Work out the distance of every cell from the rock, before you drive.
        //de Berechne den Abstand jedes Feldes vom Gestein, bevor du fährst.
        System.out.println(rock.getX() + ", " + rock.getY());
    }

    boolean isFree(int x, int y) {
        return x >= 0 && y >= 0 && x < getWorld().getWidth() && y < getWorld().getHeight()
            && getWorld().getObjectsAt(x, y, Huegel.class).isEmpty();
    }
}
