public class Richest extends Rover {

    public void act() {
    }

    int largest(int[] numbers) {
        int best = numbers[0];
        for (int number : numbers) {
            best = Math.max(best, number);
        }
        return best;
    }
}
