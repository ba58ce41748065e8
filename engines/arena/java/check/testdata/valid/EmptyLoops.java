public class EmptyLoops {
    void count() {
        for (int k = 0; k < 5; k++); // warning empty-loop
        {
            count();
        }
        while (Math.random() < 0.5);
        count();
    }
}
