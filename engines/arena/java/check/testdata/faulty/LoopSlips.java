public class LoopSlips {
    void count() {
        for (i = 0; i < 3; i++) { } // error unknown-variable(i)
        for (i = 0; i < 5; i++) { } // error unknown-variable(i)
        for (int k = 0; k < 5; k++); // warning empty-loop
        {
            count();
        }
        while (Math.random() < 0.5);
        count();
    }
}
