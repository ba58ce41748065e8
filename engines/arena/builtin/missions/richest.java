public class Richest extends Rover {

    public void act() {
        int[] water = {80, 250, 120};
        System.out.println(largest(water));
    }

    //en Return the largest number of the array.
    //de Gib die größte Zahl des Arrays zurück.
    int largest(int[] numbers) {
        return numbers[0];
    }
}
