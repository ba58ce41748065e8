import java.util.*;

class EffectivelyFinal {
    void act(List<Integer> all) {
        int sum = 0;
        all.forEach(n -> sum += n); // error not-effectively-final(sum)
        for (int i = 0; i < 3; i++) {
            Runnable r = () -> System.out.println(i); // error not-effectively-final(i)
        }
        int later = 1;
        Object o = new Object() {
            int copy = later; // error not-effectively-final(later)
        };
        later = 2;
    }
}
