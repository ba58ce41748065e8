public class Solution extends Rover {

    public void act() {
        if (onRock()) analyzeRock();
        else drive();
    }
}
