public class Backwards extends Rover {

    public void act() {
        int[] water = new int[5];
        for (int i = 0; i < 5; i++) {
            drive();
            int before = getWater();
            analyzeRock();
            water[i] = getWater() - before;
        }
        for (int i = 4; i >= 0; i--) {
            System.out.println(water[i]);
        }
    }
}
