import java.util.*;

/** Stack and Vector. */
public class Stacks {
    public static void main(String[] args) {
        Stack<String> stack = new Stack<>();
        attempt(stack::pop);
        attempt(stack::peek);
        attempt(stack::firstElement);
        show(stack.empty(), stack.push("a"), stack.push("b"), stack.push("c"), stack.toString(), stack.search("a"), stack.search("x"), stack.pop(), stack.peek());
        stack.insertElementAt("z", 0);
        stack.addElement("y");
        stack.removeElementAt(1);
        show(stack, stack.elementAt(1), stack.lastElement(), stack.clone().getClass().getName());
        attempt(() -> stack.get(3));
        attempt(() -> stack.elementAt(3));
        attempt(() -> stack.add(5, "x"));
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }
}
