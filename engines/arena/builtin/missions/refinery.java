public class Refinery extends Rover {

    public void act() {
        if (onRock()) {
            analyzeRock();
            //en Water scores nothing. What does convertWater(10, "minerals") do?
            //de Wasser bringt keine Punkte. Was macht convertWater(10, "minerals")?
        } else {
            drive();
        }
    }
}
