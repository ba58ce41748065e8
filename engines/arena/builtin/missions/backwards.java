public class Backwards extends Rover {

    public void act() {
        //en This prints the amounts at once. Keep them in an array instead.
        //de Das gibt die Mengen sofort aus. Speichere sie lieber in einem Array.
        for (int i = 0; i < 5; i++) {
            drive();
            int before = getWater();
            analyzeRock();
            System.out.println(getWater() - before);
        }
    }
}
