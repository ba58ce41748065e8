import java.util.ArrayList;

public class Tidy {
    private final ArrayList<String> log = new ArrayList<>();
    private int steps = 0;
    private int[] turns = {1, 2, 3};

    int getSteps() { return steps; }

    public Tidy(int steps) {
        this.steps = steps;
    }

    public void act() {
        if (free("vorne") && steps < 10) {
            steps++;
            log.add("step " + steps);
        } else if (free("links")) {
            for (int i = 0; i < 3; i++) {
                turn(i);
                steps--;
            }
        } else {
            while (!free("rechts")) {
                turn(1);
                turn(2);
            }
            steps = 0;
        }
    }

    private boolean free(String side)
    {
        int length = side.length();
        if (length > 5)
        {
            log.clear();
            return false;
        }
        java.util.Arrays.sort(new int[] {2, 1});
        return true;
    }

    private void turn(int times) {
        switch (times) {
            case 1:
                log.add("left");
                break;
            default:
                log.add("right");
        }
        try {
            steps = 10 / times;
        } catch (ArithmeticException e) {
            steps = 0;
        }
    }
}
