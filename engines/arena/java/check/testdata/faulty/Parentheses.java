import java.util.*;

class Parentheses {
    void act(int[] numbers, String text, List<String> list) {
        int a = numbers.length(); // error extra-parentheses(length)
        int b = text.length; // error missing-parentheses(length)
        int c = list.length; // error misspelt-field(length, List<String>, size())
        int d = text.size(); // error misspelt-method(size, String, length())
        int e = hashCode; // error missing-parentheses(hashCode)
        Object o = StringBuilder(); // error missing-new(StringBuilder)
    }
}
