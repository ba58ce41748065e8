import java.util.*;

public class RemoveByIndexOrValue {
    public static void main(String[] args) {
        List<Integer> numbers = new ArrayList<>(List.of(10, 20, 30, 1, 0));
        Integer boxed = 1;
        short small = 0;
        numbers.remove(boxed);
        numbers.remove(small);
        System.out.println(numbers);
        Collection<Integer> all = numbers;
        all.remove(0);
        System.out.println(all);
        List<Character> letters = new ArrayList<>(List.of('a', 'b'));
        letters.remove((Character) 'a');
        System.out.println(letters + " " + numbers.contains(20L) + " " + numbers.contains(20));
    }
}
