public class WindingWay extends Rover {

    public void act() {
        if (onRock()) {
            analyzeRock();
        } else {
            //en Ask hillAt("front"), hillAt("left") or hillAt("right") before you drive.
            //de Frage hillAt("front"), hillAt("left") oder hillAt("right"), bevor du fährst.
            drive();
        }
    }
}
